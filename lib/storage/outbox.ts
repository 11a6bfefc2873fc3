import type { Entry } from "../study/log.ts";
import { localKey } from "./local.ts";

// IndexedDB writes take a moment, and a closing page can abandon them. So entries wait here, written at once,
// until the log has them. Each has a key of its own, so that no tab overwrites another's.

const PREFIX = localKey("outbox:");
const inMemory = new Map<string, Entry>();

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

export function waiting(): Entry[] {
  return [...inMemory.values(), ...storedKeys().flatMap(readEntry)];
}

export function release(entries: readonly Entry[]): void {
  const stored = new Set(storedKeys());
  for (const { id } of entries) {
    inMemory.delete(id);
    if (stored.has(PREFIX + id)) localStorage.removeItem(PREFIX + id);
  }
}

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    return [];
  }
}

function readEntry(key: string): Entry[] {
  try {
    const entry: Entry | null = JSON.parse(localStorage.getItem(key) ?? "null");
    return entry?.id ? [entry] : [];
  } catch {
    return [];
  }
}
