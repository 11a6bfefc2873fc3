// Grading ships to the browser and valibot does not: import only types from here, except in the content loader.
import * as v from "valibot";

const Id = v.string();
const Count = v.pipe(v.number(), v.integer(), v.minValue(0));

function check<const Name extends string, const Entries extends v.ObjectEntries>(name: Name, entries: Entries) {
  return v.strictObject({ check: v.literal(name), ...entries });
}

/**
 * Every check's parameters. The loader verifies those named `call`, `calls`, `material` and `materials` against the
 * task, and `from` and `upTo` against the length of its history.
 */
export const GoalCheck = v.variant(
  "check",
  [
    check("history-kept", { from: v.optional(Count), upTo: v.optional(Count) }),
    check("no-invented-turns", {}),
    check("left-out", {
      calls: v.optional(v.array(Id)),
      from: v.optional(Count),
      what: v.string(),
      effect: v.string(),
    }),
    check("fresh-start", {}),
    check("mentions", { anyOf: v.pipe(v.array(v.string()), v.nonEmpty()), what: v.string(), effect: v.string() }),
    check("real-output", {}),
    check("trimmed-output", { call: Id, maxCharacters: Count }),
    check("no-false-error", { calls: v.optional(v.array(Id)) }),
    check("failure-flagged", { call: Id }),
    check("cancelled-call", { call: Id }),
    check("instruction", { material: v.optional(Id), role: v.optional(v.picklist(["user", "system"])) }),
    check("one-message", {}),
  ],
  (issue) => `unknown check ${issue.received}. Known: ${issue.expected}`,
);

export type GoalCheck = v.InferOutput<typeof GoalCheck>;
