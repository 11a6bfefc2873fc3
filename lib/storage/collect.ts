import type { Entry } from "../study/log.ts";
import { inMemory, PREFIX } from "./outbox.ts";

// The log's side of the outbox. Pages that only post never load it.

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
