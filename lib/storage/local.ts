const PREFIX = "midloop:";

/** What could not be stored. It lasts as long as the page, so that study goes on in a frame that refuses storage. */
const unsaved = new Map<string, unknown>();

export const localKey = (name: string) => PREFIX + name;

export function readLocal(name: string): unknown {
  if (unsaved.has(name)) return unsaved.get(name);
  try {
    return JSON.parse(localStorage.getItem(localKey(name)) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Stores a JSON value, or removes it if `undefined`. Returns whether that will outlive the page. */
export function writeLocal(name: string, value: unknown): boolean {
  try {
    if (value === undefined) localStorage.removeItem(localKey(name));
    else localStorage.setItem(localKey(name), JSON.stringify(value));
    unsaved.delete(name);
    return true;
  } catch {
    unsaved.set(name, value);
    return false;
  }
}
