import type { Day } from "./days.ts";
import { type AnswerEntry, byTime, distinct, type Entry, itemKey, type Settings } from "./log.ts";
import { conceptsPractised, type Mastery, practise } from "./mastery.ts";
import { type Memory, review } from "./memory.ts";

interface ItemRecord {
  /** Cards and questions have one. Scenarios are not scheduled. */
  memory?: Memory;
  best: "tried" | "helped" | "solved";
  lastCorrect: boolean;
  lastAt: number;
  rightOn?: Day;
  wrongOn?: Day;
}

interface RunRecord {
  day: Day;
  size: number;
  timed: boolean;
  answered: number;
  correct: number;
  firstSight: { answered: number; correct: number };
}

/** All that the pages need from the log. Its size follows the content, not the number of entries. */
export interface Summary {
  answers: number;
  last?: Pick<Entry, "id" | "at">;
  settings: Settings;
  settingsChangedAt: number;
  examDateSetAt: number;
  /** By `itemKey`. Generated drills are left out, as they never recur. */
  items: Map<string, ItemRecord>;
  concepts: Map<string, Mastery>;
  runs: Map<string, RunRecord>;
}

/** Raise this with any change to what is derived, and stored summaries are rebuilt from the log. */
export const SUMMARY_VERSION = 1;

export function summarise(entries: readonly Entry[]): Summary {
  const summary: Summary = {
    answers: 0,
    settings: { examDate: null, scope: "exam", sprintTimer: true },
    settingsChangedAt: 0,
    examDateSetAt: 0,
    items: new Map(),
    concepts: new Map(),
    runs: new Map(),
  };
  for (const entry of distinct(entries)) apply(summary, entry);
  return summary;
}

/** The summary with later entries added, or nothing if one belongs earlier and the whole log must be read again. */
export function extend(before: Summary, entries: readonly Entry[]): Summary | undefined {
  const { last } = before;
  if (last && entries.some((entry) => byTime(entry, last) <= 0)) return undefined;
  const summary = structuredClone(before);
  for (const entry of distinct(entries)) apply(summary, entry);
  return summary;
}

function apply(summary: Summary, entry: Entry): void {
  summary.last = { id: entry.id, at: entry.at };
  if (entry.kind === "settings") {
    Object.assign(summary.settings, entry.change);
    summary.settingsChangedAt = entry.at;
    if (entry.change.examDate) summary.examDateSetAt = entry.at;
    return;
  }

  const key = itemKey(entry.kind, entry.item);
  const record = summary.items.get(key);
  const repeat = (entry.correct ? record?.rightOn : record?.wrongOn) === entry.day;
  summary.answers += 1;
  for (const concept of conceptsPractised(entry, summary.concepts)) {
    summary.concepts.set(concept, practise(summary.concepts.get(concept), entry, concept, repeat));
  }
  if (entry.kind !== "drill") summary.items.set(key, recordAfter(record, entry));
  countInRun(summary.runs, entry, !record);
}

function recordAfter(record: ItemRecord | undefined, answer: AnswerEntry): ItemRecord {
  const best = record?.best ?? "tried";
  return {
    memory: answer.kind === "scenario" ? undefined : review(record?.memory, answer),
    best: !answer.correct || best === "solved" ? best : answer.help ? "helped" : "solved",
    lastCorrect: answer.correct,
    lastAt: answer.at,
    rightOn: answer.correct ? answer.day : record?.rightOn,
    wrongOn: answer.correct ? record?.wrongOn : answer.day,
  };
}

function countInRun(runs: Summary["runs"], { run, day, correct }: AnswerEntry, firstSight: boolean): void {
  if (!run) return;
  const record = runs.get(run.id) ?? {
    day,
    size: run.size,
    timed: run.timed,
    answered: 0,
    correct: 0,
    firstSight: { answered: 0, correct: 0 },
  };
  for (const tally of firstSight ? [record, record.firstSight] : [record]) {
    tally.answered += 1;
    tally.correct += Number(correct);
  }
  runs.set(run.id, record);
}
