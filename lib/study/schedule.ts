import type { Catalogue } from "./catalogue.ts";
import { addDays, type Day, daysBetween } from "./days.ts";
import { inScope, itemKey } from "./log.ts";
import type { Memory } from "./memory.ts";
import type { Summary } from "./summary.ts";

export interface Review {
  kind: "card" | "question";
  id: string;
  /** How many days from today it comes up. */
  inDays: number;
}

type Unplaced = Omit<Review, "inDays">;
type Met = Unplaced & { memory: Memory; lastCorrect: boolean };

/** A near exam raises these; nothing lowers them. */
const NEW_CARDS_A_DAY = 10;
const OVERDUE_A_DAY = 20;
/** The last pass over everything is made within this many days of the exam. */
const LAST_PASS_DAYS = 14;

/** Whole days until the exam, or nothing when no date is set or it has passed. */
export function daysToExam({ settings: { examDate } }: Summary, today: Day): number | undefined {
  return examDate && examDate >= today ? daysBetween(today, examDate) : undefined;
}

/**
 * When each card in scope, and each question that has been met, next comes up; the most pressing first.
 * Unseen questions are kept for the practice exam, so that its first-sight score means something.
 */
export function schedule(summary: Summary, catalogue: Catalogue, today: Day): Review[] {
  const { met, unseen } = sortOut(summary, catalogue);
  const daysLeft = daysToExam(summary, today) || Number.POSITIVE_INFINITY;
  const lastPassFrom = Number.isFinite(daysLeft) ? Math.max(0, daysLeft - LAST_PASS_DAYS) : 0;
  const hadLastPass = ({ reviewedAt, reviewedOn, timing }: Memory) =>
    timing !== "first" &&
    reviewedAt >= summary.examDateSetAt &&
    reviewedOn >= addDays(today, daysLeft - LAST_PASS_DAYS);

  const missed: Review[] = [];
  const fixed: Review[] = [];
  const overdue: Unplaced[] = [];
  const lastPass: Unplaced[] = [];
  for (const { memory, lastCorrect, ...item } of met) {
    const dueIn = daysBetween(today, memory.due);
    if (!memory.recalled)
      missed.push({ ...item, inDays: Math.max(0, lastCorrect ? dueIn : Math.min(dueIn, daysLeft - 1)) });
    else if (dueIn < 0) overdue.push(item);
    else if (dueIn < daysLeft || hadLastPass(memory)) fixed.push({ ...item, inDays: dueIn });
    else if (memory.reviewedOn === today) fixed.push({ ...item, inDays: Math.max(1, daysLeft - 1) });
    else lastPass.push(item);
  }

  // What was done today stays in today's share, so finishing it does not pull tomorrow's forward.
  const doneToday = met.filter(({ memory }) => memory.reviewedOn === today);
  const done = (timing: Memory["timing"], among = doneToday) =>
    among.filter(({ memory }) => memory.timing === timing).length;
  const cardsToday = doneToday.filter(({ kind }) => kind === "card");
  return [
    ...missed,
    ...spread(overdue, { done: done("late"), days: daysLeft, atLeast: OVERDUE_A_DAY }),
    ...fixed,
    ...spread(lastPass, { done: lastPassFrom ? 0 : done("early"), days: daysLeft - lastPassFrom, from: lastPassFrom }),
    // New cards stop a day short, which leaves time to meet each one again.
    ...spread(unseen, { done: done("first", cardsToday), days: Math.max(1, daysLeft - 1), atLeast: NEW_CARDS_A_DAY }),
  ];
}

export function dueToday(summary: Summary, catalogue: Catalogue, today: Day): Review[] {
  return schedule(summary, catalogue, today).filter((review) => review.inDays === 0);
}

function sortOut(summary: Summary, catalogue: Catalogue): { met: Met[]; unseen: Unplaced[] } {
  const met: Met[] = [];
  const unseen: Unplaced[] = [];
  for (const kind of ["question", "card"] as const) {
    for (const { id } of catalogue[`${kind}s`].filter((item) => inScope(item, summary.settings.scope))) {
      const record = summary.items.get(itemKey(kind, id));
      if (record?.memory) met.push({ kind, id, memory: record.memory, lastCorrect: record.lastCorrect });
      else if (kind === "card") unseen.push({ kind, id });
    }
  }
  return { met: met.sort((a, b) => daysBetween(b.memory.due, a.memory.due)), unseen };
}

/** Deals a queue evenly over `days` days, of which the first has had `done` already. */
function spread(queue: Unplaced[], share: { done: number; days: number; from?: number; atLeast?: number }): Review[] {
  const { done, days, from = 0, atLeast = 0 } = share;
  const perDay = Math.max(atLeast, (queue.length + done) / days);
  return queue.map((item, place) => ({ ...item, inDays: from + Math.floor((place + done) / perDay) }));
}
