// Grading ships to the browser and valibot does not: import only types from here, except in the content loader.
import * as v from "valibot";

const Id = v.string();
const Count = v.pipe(v.number(), v.integer(), v.minValue(0));
const Range = { from: v.optional(Count), upTo: v.optional(Count) };
const Patterns = {
  anyOf: v.pipe(v.array(v.record(v.string(), v.unknown())), v.nonEmpty()),
  problem: v.string(),
  effect: v.string(),
};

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
    check("history-kept", Range),
    check("no-invented-turns", { edited: v.optional(v.boolean()) }),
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
    check("instruction", { material: v.optional(Id), role: v.optional(v.picklist(["user", "system", "either"])) }),
    check("one-message", {}),
    check("thinking-kept", Range),
    check("thinking-left-out", { from: v.optional(Count), allow: v.optional(Count), effect: v.string() }),
    check("turns-kept", { ...Range, except: v.optional(v.string()) }),
    check("erased", { text: v.string(), run: v.pipe(Count, v.minValue(1)), what: v.string(), effect: v.string() }),
    check("settings-kept", {
      except: v.optional(v.array(v.picklist(["model", "system", "tools", "tool_choice", "compaction"]))),
    }),
    check("system-lasts", { for: v.picklist(["turn", "conversation"]) }),
    check("results-only", {}),
    check("tools-offered", { add: v.optional(v.array(Id)), remove: v.optional(v.array(Id)), material: v.optional(Id) }),
    check("file-placed", { material: Id, place: v.picklist(["result", "user", "system"]) }),
    check("written-call", { path: v.string() }),
    check("has", Patterns),
    check("lacks", Patterns),
  ],
  (issue) => `unknown check ${issue.received}. Known: ${issue.expected}`,
);

export type GoalCheck = v.InferOutput<typeof GoalCheck>;
