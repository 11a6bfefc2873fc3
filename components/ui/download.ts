/** Saves a text as a file. */
export function download(name: string, text: string | Blob, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}
