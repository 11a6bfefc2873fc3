import * as v from "valibot";
import { newId } from "../study/log.ts";
import type { Slot } from "./items.ts";
import type { Mark } from "./result-code.ts";

const Answer = v.object({
  outcome: v.picklist(["rejected", "missed", "met"]),
  response: v.string(),
  help: v.optional(v.picklist(["hint", "solution"])),
  /** What was sent, for the learner's own review. It never leaves the device. */
  draft: v.optional(v.object({ text: v.string(), betas: v.array(v.string()) })),
});

/** One learner's way through a quiz. Answers are held by their items' keys. */
const Run = v.object({ attempt: v.string(), name: v.string(), answers: v.record(v.string(), Answer) });

export type Answer = v.InferOutput<typeof Answer>;
export type Run = v.InferOutput<typeof Run>;

export const newRun = (): Run => ({ attempt: newId(), name: "", answers: {} });

export const readRun = (stored: unknown) => (v.is(Run, stored) ? stored : undefined);

/** The first item that waits for an answer. Nothing once the quiz is finished. */
export function nextSlot(slots: readonly Slot[], { answers }: Run): Slot | undefined {
  return slots.find(({ key, item }) => item && !answers[key]);
}

export function marksOf(slots: readonly Slot[], { answers }: Run): Mark[] {
  return slots.map(({ key, item }) => {
    const answer = item && answers[key];
    return answer ? answer.outcome === "met" || answer.response : null;
  });
}
