import { isRightChoice, withShuffledOptions } from "./answers.ts";
import type { Question } from "./items.ts";
import { type AnswerEntry, answerEntry, inScope, itemKey } from "./log.ts";
import { below, type Random, shuffled } from "./random.ts";
import type { Summary } from "./summary.ts";

interface RunItem {
  id: string;
  /** Fixes the order of its options. */
  seed: number;
  firstSight: boolean;
  chosen: string[];
  flagged: boolean;
  /** In an untimed run: the answer is final and its feedback is showing. */
  checked: boolean;
}

/** A practice exam, under way or finished. Plain data, so that it survives a reload. */
export interface ExamRun {
  id: string;
  items: RunItem[];
  /** The index of the item on show. One past the last is the review page. */
  place: number;
  /** When time is up, in milliseconds since 1970. An untimed run has none. */
  endsAt?: number;
  finished: boolean;
}

export const MINUTES_AN_ITEM = 2;

export function startRun(
  choice: { id: string; size: number; timed: boolean },
  questions: readonly Question[],
  summary: Summary,
  now: Date,
  random: Random,
): ExamRun {
  const lastSeen = ({ id }: Question) => summary.items.get(itemKey("question", id))?.lastAt ?? -1;
  const pool = questions.filter((question) => inScope(question, summary.settings.scope));
  const items = shuffled(pool, random)
    .sort((a, b) => lastSeen(a) - lastSeen(b))
    .slice(0, choice.size)
    .map((question) => ({
      id: question.id,
      seed: below(2 ** 32, random),
      firstSight: lastSeen(question) < 0,
      chosen: [],
      flagged: false,
      checked: false,
    }));
  const endsAt = choice.timed ? now.getTime() + items.length * MINUTES_AN_ITEM * 60_000 : undefined;
  return { id: choice.id, items, place: 0, endsAt, finished: false };
}

export interface Sitting extends RunItem {
  question: Question;
  answered: boolean;
  correct: boolean;
}

/** A run's items with their questions. One that a new release has removed is left out. */
export function sittings(run: ExamRun, questions: readonly Question[]): Sitting[] {
  return run.items.flatMap((item) => {
    const question = questions.find(({ id }) => id === item.id);
    if (!question) return [];
    const answered = run.endsAt === undefined ? item.checked : item.chosen.length > 0;
    const correct = answered && isRightChoice(question, item.chosen);
    return [{ ...item, question: withShuffledOptions(question, item.seed), answered, correct }];
  });
}

export function withItem(run: ExamRun, id: string, change: Partial<RunItem>): ExamRun {
  return { ...run, items: run.items.map((item) => (item.id === id ? { ...item, ...change } : item)) };
}

/** Its id comes from the run, so the log holds it once however many tabs or reloads send it. */
export function runEntry(
  run: ExamRun,
  { question, correct }: Pick<Sitting, "question" | "correct">,
  now: Date,
): AnswerEntry {
  const { id, items, endsAt } = run;
  return answerEntry(
    {
      kind: "question",
      item: question.id,
      concepts: question.concepts,
      correct,
      run: { id, size: items.length, timed: endsAt !== undefined },
    },
    new Date(Math.min(now.getTime(), endsAt ?? Number.POSITIVE_INFINITY)),
    `${id}-${items.findIndex((item) => item.id === question.id)}`,
  );
}
