import { asInput, type Input } from "../playground/input.ts";
import { localKey } from "./local.ts";

const KEY = localKey("playground");

/** A pasted request may be private, so it outlives a reload but not its tab. */
export function keepInput(input: Input): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(input));
  } catch {
    // Where storage is refused, the text lasts as long as the page.
  }
}

export function keptInput(): Input | undefined {
  try {
    return asInput(JSON.parse(sessionStorage.getItem(KEY) ?? "null"));
  } catch {
    return undefined;
  }
}
