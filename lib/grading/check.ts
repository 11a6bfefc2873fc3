import type { Attempt } from "./attempt.ts";
import type { GoalCheck } from "./check-schemas.ts";
import type { Miss } from "./types.ts";

export type CheckId = GoalCheck["check"];
export type Params<Id extends CheckId> = Extract<GoalCheck, { check: Id }>;
export type Shortfall = Omit<Miss, "check">;

/**
 * Judges one thing about a request that the API accepts. It returns nothing when that holds, or `"unjudged"` when it
 * holds by words whose phrasing no program can judge.
 */
export type Check<Id extends CheckId> = (attempt: Attempt, params: Params<Id>) => Shortfall | "unjudged" | undefined;

/** The first shortfall that `judge` finds among `items`. */
export function firstShortfall<Item>(items: readonly Item[], judge: (item: Item) => Shortfall | undefined) {
  for (const item of items) {
    const shortfall = judge(item);
    if (shortfall) return shortfall;
  }
  return undefined;
}
