import type { Success } from "@/components/verdict/grade-report";
import type { Scenario } from "@/lib/content/types";

export function successOf({ why, reply, task }: Pick<Scenario, "why" | "reply" | "task">): Success {
  return { why, reply, modelAnswer: task.materials.find(({ kind }) => kind === "words")?.text };
}
