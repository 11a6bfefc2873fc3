import type { Success } from "@/components/verdict/grade-report";
import type { Scenario } from "@/lib/content/types";

export function successOf({ why, reply, task }: Pick<Scenario, "why" | "reply" | "task">): Success {
  const asked = task.goals.flatMap(({ checks }) => checks).findLast((params) => params.check === "instruction");
  return { why, reply, modelAnswer: task.materials.find(({ id }) => id === asked?.material)?.text };
}
