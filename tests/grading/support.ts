import { grade } from "@/lib/grading/grade";

export const text = (words) => ({ type: "text", text: words });
export const result = (id, content, rest = {}) => ({ type: "tool_result", tool_use_id: id, content, ...rest });
export const user = (...content) => ({ role: "user", content });

export function gradeDraft(task, draft) {
  return grade(task, { payload: JSON.parse(draft.text), betas: draft.betas });
}

/** The rule that rejected an answer, or the checks that it missed. */
export function tripped({ outcome, verdict, goals }) {
  if (outcome === "rejected") return [verdict.findings[0].rule];
  return goals.flatMap(({ miss }) => miss?.check ?? []);
}
