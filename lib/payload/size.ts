/** A longer text would make an editor stall. */
export const MAX_EDITED = 200_000;

export const isLarge = (text: string) => text.length > MAX_EDITED;
