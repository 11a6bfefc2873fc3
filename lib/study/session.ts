import { withShuffledOptions } from "./answers.ts";
import type { Bank } from "./catalogue.ts";
import type { Day } from "./days.ts";
import { type Drill, type DrillKind, drillName, generateDrill, newSeed } from "./drills/generate.ts";
import type { Card, Question } from "./items.ts";
import { type Attempt, inScope, itemKey, type Scope } from "./log.ts";
import { type Random, shuffled } from "./random.ts";
import { dueToday } from "./schedule.ts";
import type { Summary } from "./summary.ts";
import { weakAreas } from "./weak-areas.ts";

export type Step = (
  | { kind: "card"; item: Card }
  | { kind: "question"; item: Question }
  | { kind: "drill"; item: Drill }
) & { planned?: boolean };

export type Mode = "today" | "check" | "sprint" | "cards" | "mend" | "payloads" | DrillKind;

interface Situation {
  summary: Summary;
  bank: Bank;
  today: Day;
  random: Random;
  /** The weak area to mend. */
  concept?: string;
}

const SESSION_SECONDS = 600;
const SECONDS = { card: 20, question: 60, predict: 25, fault: 35, order: 30, write: 120 };
const PAYLOAD_MIX: DrillKind[] = ["predict", "fault", "order", "predict", "write", "predict", "fault", "predict"];
const ROUND = 10;

export function buildSession(mode: Mode, situation: Situation): Step[] {
  const { summary, bank, random } = situation;
  const { scope } = summary.settings;
  switch (mode) {
    case "today":
      return tenMinutes(situation);
    case "check": {
      const all = bank.questions.filter((question) => question.diagnostic);
      const left = all.filter(({ id }) => !summary.items.has(itemKey("question", id)));
      return (left.length > 0 ? left : all).map((question) => questionStep(question, random));
    }
    case "sprint":
      return sprintCards(bank.cards).map(cardStep);
    case "cards": {
      const lastSeen = ({ id }: Card) => summary.items.get(itemKey("card", id))?.lastAt ?? 0;
      const cards = bank.cards.filter((card) => inScope(card, scope)).sort((a, b) => lastSeen(a) - lastSeen(b));
      return shuffled(cards.slice(0, ROUND), random).map(cardStep);
    }
    case "mend":
      return mend(situation);
    case "payloads":
      return PAYLOAD_MIX.map((kind) => drillStep(kind, scope, random));
    default:
      return Array.from({ length: mode === "write" ? 3 : ROUND }, () => drillStep(mode, scope, random));
  }
}

function sprintCards(cards: readonly Card[]): Card[] {
  return cards.filter((card) => card.sprint).sort((a, b) => (a.sprint ?? 0) - (b.sprint ?? 0));
}

/** A missed card or question is asked once more at the end, with its options moved. */
export function secondTry(step: Step, random: Random): Step[] {
  if (step.kind === "drill") return [];
  return [step.kind === "card" ? cardStep(step.item) : questionStep(step.item, random)];
}

export function attemptAt(step: Step, result: Pick<Attempt, "correct" | "help">): Attempt {
  return {
    kind: step.kind,
    item: step.kind === "drill" ? drillName(step.item) : step.item.id,
    concepts: step.item.concepts,
    correct: result.correct,
    ...(result.help && { help: result.help }),
    ...(step.planned && { planned: true }),
  };
}

/** What is due, as far as it fits, and then payload drills aimed at weak areas. */
function tenMinutes({ summary, bank, today, random }: Situation): Step[] {
  const weak = weakAreas(summary, bank).map(({ concept }) => concept.id);
  const reviews = dueToday(summary, bank, today).flatMap(({ kind, id }) => stepsFor(kind, id, bank, random));
  const drills = PAYLOAD_MIX.map((kind) => drillStep(kind, summary.settings.scope, random, weak));
  let seconds = 0;
  return [...reviews.map((step) => ({ ...step, planned: true })), ...drills].filter((step) => {
    seconds += SECONDS[step.kind === "drill" ? step.item.kind : step.kind];
    return seconds <= SESSION_SECONDS;
  });
}

/** The concept from other sides first, and what was missed last, when its answer is no longer fresh. */
function mend({ summary, bank, random, concept = "" }: Situation): Step[] {
  const missed = (summary.concepts.get(concept)?.misses ?? [])
    .flatMap(({ kind, item }) => stepsFor(kind, item, bank, random))
    .slice(-3);
  const others = <T extends Card | Question>(items: T[]) =>
    shuffled(items, random).filter(
      ({ id, concepts }) =>
        concepts.includes(concept) && !missed.some((step) => step.kind !== "drill" && step.item.id === id),
    );
  const scope = bank.concepts.find(({ id }) => id === concept)?.tasks.length ? "exam" : "all";
  const cards = others(bank.cards).slice(0, 2).map(cardStep);
  const drills = (["predict", "fault"] as const)
    .map((kind) => drillStep(kind, scope, random, [concept]))
    .filter((step) => step.item.concepts.includes(concept));
  const questions = others(bank.questions)
    .slice(0, Math.max(1, 3 - cards.length - drills.length))
    .map((question) => questionStep(question, random));
  return [...cards, ...drills, ...questions, ...missed];
}

function stepsFor(kind: Attempt["kind"], id: string, bank: Bank, random: Random): Step[] {
  if (kind === "card") return bank.cards.filter((card) => card.id === id).map(cardStep);
  if (kind !== "question") return [];
  return bank.questions.filter((question) => question.id === id).map((question) => questionStep(question, random));
}

function cardStep(item: Card): Step {
  return { kind: "card", item };
}

function questionStep(question: Question, random: Random): Step {
  return { kind: "question", item: withShuffledOptions(question, newSeed(random)) };
}

/** A drill on one of the `wanted` concepts if a few dozen tries turn one up, and otherwise any. */
function drillStep(kind: DrillKind, scope: Scope, random: Random, wanted: string[] = []): Step {
  for (let tries = wanted.length > 0 ? 40 : 1; ; tries--) {
    const item = generateDrill({ kind, seed: newSeed(random), scope });
    if (tries === 1 || item.concepts.some((concept) => wanted.includes(concept))) return { kind: "drill", item };
  }
}
