import { type DBSchema, type IDBPDatabase, openDB, unwrap } from "idb";
import type { Entry } from "../study/log.ts";
import { extend, SUMMARY_VERSION, type Summary, summarise } from "../study/summary.ts";

interface Schema extends DBSchema {
  /** Keyed in order of arrival. */
  log: { key: number; value: Entry; indexes: { id: string } };
  /** The summary of the log up to the key `through`, so that a page reads only what came after. */
  cache: { key: typeof SUMMARY_VERSION; value: { through: number; summary: Summary } };
}

let connection: Promise<IDBPDatabase<Schema>> | undefined;

async function open(): Promise<IDBPDatabase<Schema>> {
  const forget = () => {
    connection = undefined;
  };
  connection ??= openDB<Schema>("midloop", 1, {
    upgrade(database) {
      database.createObjectStore("log", { autoIncrement: true }).createIndex("id", "id", { unique: true });
      database.createObjectStore("cache");
    },
    blocking() {
      void connection?.then((database) => database.close());
      forget();
    },
    terminated: forget,
  });
  connection.catch(forget);
  return connection;
}

/** Adds the entries that the log lacks: all of them or, on failure, none. */
export async function append(entries: readonly Entry[]): Promise<void> {
  const { store, done } = (await open()).transaction("log", "readwrite");
  // The bare store, because a promise for each entry would slow a large import.
  const write = async () => {
    for (const entry of entries) unwrap(store).add(entry).onerror = skipDuplicate;
  };
  await Promise.all([write(), done]);
}

function skipDuplicate(this: IDBRequest, event: Event): void {
  if (this.error?.name !== "ConstraintError") return;
  event.preventDefault();
  event.stopPropagation();
}

export async function readLog(): Promise<Entry[]> {
  return (await open()).getAll("log");
}

export async function readSummary(): Promise<Summary> {
  const transaction = (await open()).transaction(["log", "cache"], "readwrite");
  // A full disk may refuse the cache, which costs only time.
  const ignore = () => {};
  transaction.done.catch(ignore);
  const log = transaction.objectStore("log");
  const cache = transaction.objectStore("cache");

  const [cached, newest] = await Promise.all([cache.get(SUMMARY_VERSION), log.openKeyCursor(null, "prev")]);
  if (!newest) return summarise([]);
  if (cached?.through === newest.key) return cached.summary;

  const extended = cached && extend(cached.summary, await log.getAll(IDBKeyRange.lowerBound(cached.through, true)));
  const summary = extended ?? summarise(await log.getAll());
  const save = async () => cache.put({ through: newest.key, summary }, SUMMARY_VERSION);
  await save().catch(ignore);
  return summary;
}

export async function clearLog(): Promise<void> {
  const transaction = (await open()).transaction(["log", "cache"], "readwrite");
  await Promise.all([
    transaction.objectStore("log").clear(),
    transaction.objectStore("cache").clear(),
    transaction.done,
  ]);
}
