import type { Entry } from "../study/log.ts";
import { localKey } from "./local.ts";

// IndexedDB writes take a moment, and a closing page can abandon them. So entries wait here, written at once,
// until the log has them. Each has a key of its own, so that no tab overwrites another's.

export const PREFIX = localKey("outbox:");
export const inMemory = new Map<string, Entry>();

/** Holds entries until the page closes. */
export function hold(entries: readonly Entry[]): void {
  for (const entry of entries) inMemory.set(entry.id, entry);
}

/** Holds an entry for this page, or the next one, to move into the log. */
export function post(entry: Entry): void {
  try {
    localStorage.setItem(PREFIX + entry.id, JSON.stringify(entry));
  } catch {
    hold([entry]);
  }
}
