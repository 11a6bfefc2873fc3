import { localKey } from "./local.ts";

/** A JSON value that outlives a reload but not its tab. */
export function readForTab(name: string): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(localKey(name)) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

export function keepForTab(name: string, value: unknown): void {
  try {
    sessionStorage.setItem(localKey(name), JSON.stringify(value));
  } catch {
    // Where storage is refused, the page goes on with what it holds in memory.
  }
}
