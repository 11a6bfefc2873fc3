import type { Material, Task } from "../../grading/types.ts";
import type { WriteDrill } from "./generate.ts";

/** The drill as the workbench grades it: by meaning, like a scenario. */
export function taskOf({ model, messages, outputs, redirect }: WriteDrill): Task {
  return {
    conversation: { model, max_tokens: 1024, messages },
    editor: "messages",
    materials: [
      ...outputs.map(
        ({ id, input, text, failed }): Material => ({
          id,
          label: failed ? `\`${input}\` failed with` : `\`${input}\` returned`,
          kind: "output",
          text,
          call: id,
        }),
      ),
      { id: "goal", label: "The new goal", kind: "words", text: redirect },
    ],
    goals: [
      { text: "Keep the conversation so far", checks: [{ check: "history-kept" }, { check: "no-invented-turns" }] },
      {
        text: "Report each call truthfully",
        checks: [
          { check: "real-output" },
          { check: "no-false-error", calls: outputs.filter(({ failed }) => !failed).map(({ id }) => id) },
          ...outputs.filter(({ failed }) => failed).map(({ id }) => ({ check: "failure-flagged" as const, call: id })),
        ],
      },
      { text: "Pass on the new goal", checks: [{ check: "instruction", material: "goal" }, { check: "one-message" }] },
    ],
  };
}
