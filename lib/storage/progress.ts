import { distinct, type Entry, newId, type Settings } from "../study/log.ts";
import { extend, type Summary, summarise } from "../study/summary.ts";
import { release, waiting } from "./collect.ts";
import { append, clearLog, readLog, readSummary } from "./log-database.ts";
import { hold, post } from "./outbox.ts";

export interface Progress {
  summary: Summary;
  /** False while the browser refuses to store the log. Study goes on from the outbox. */
  saving: boolean;
}

let current: Progress | undefined;
let queue: Promise<unknown> = Promise.resolve();
const listeners = new Set<() => void>();
let otherTabs: BroadcastChannel | undefined;

/** Nothing until the log has been read. */
export function currentProgress(): Progress | undefined {
  return current;
}

export function watchProgress(listener: () => void): () => void {
  listeners.add(listener);
  if (listeners.size === 1) void sync();
  return () => listeners.delete(listener);
}

export function record(...entries: Entry[]): Promise<Progress> {
  for (const entry of entries) post(entry);
  // Shown at once, so that a control does not wait for the disk.
  const summary = current && extend(current.summary, entries);
  if (current && summary) publish({ ...current, summary });
  return sync();
}

export function changeSettings(change: Partial<Settings>): Promise<Progress> {
  // A change made here must win even over one from a device whose clock ran fast.
  const at = Math.max(Date.now(), (current?.summary.settingsChangedAt ?? 0) + 1);
  return record({ id: newId(), at, kind: "settings", change });
}

/** The whole log, with anything that could not be saved. */
export async function allEntries(): Promise<Entry[]> {
  const unsaved = waiting();
  return distinct([...(await readLog().catch(() => [])), ...unsaved]);
}

/** Merges entries into the log, and returns those that were new to it. */
export async function merge(entries: readonly Entry[]): Promise<Entry[]> {
  const known = new Set((await allEntries()).map(({ id }) => id));
  const added = distinct(entries).filter(({ id }) => !known.has(id));
  hold(added);
  await sync();
  return added;
}

/** Returns whether the log is now empty. */
export async function erase(): Promise<boolean> {
  await queue;
  release(waiting());
  await clearLog().catch(console.error);
  channel().postMessage("changed");
  return (await sync()).summary.last === undefined;
}

/** Moves the outbox into the log and reads the result, one call at a time. */
export function sync(): Promise<Progress> {
  channel();
  const result = queue.then(async () => {
    const saved = await emptyOutbox();
    const stored = await readSummary().catch(() => undefined);
    const summary = (stored && extend(stored, waiting())) ?? summarise(await allEntries());
    return publish({ summary, saving: saved && stored !== undefined });
  });
  queue = result.catch(() => {});
  return result;
}

async function emptyOutbox(): Promise<boolean> {
  const entries = waiting();
  if (entries.length === 0) return true;
  try {
    await append(entries);
  } catch {
    return false;
  }
  release(entries);
  channel().postMessage("changed");
  return true;
}

function channel(): BroadcastChannel {
  otherTabs ??= Object.assign(new BroadcastChannel("midloop-progress"), { onmessage: sync });
  return otherTabs;
}

function publish(progress: Progress): Progress {
  current = progress;
  for (const listener of listeners) listener();
  return progress;
}
