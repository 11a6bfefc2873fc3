import { expect, test } from "vitest";
import { successOf } from "@/components/scenario/success";
import { loadScenario, scenarioSlugs } from "@/lib/content/scenarios";
import { grade } from "@/lib/grading/grade";
import { gradeDraft, text, tripped, user } from "./support";

/** A scenario's solution, with other words in place of one of its materials. */
function reworded(slug, material, words) {
  const { task, solution } = loadScenario(slug);
  const supplied = JSON.stringify(task.materials.find(({ id }) => id === material).text);
  expect(solution.text).toContain(supplied);
  return gradeDraft(task, { ...solution, text: solution.text.replace(supplied, JSON.stringify(words)) });
}

test.each([
  ["one-edited-word", "correction", "210 guests", []],
  ["one-edited-word", "correction", "120 guests", ["instruction"]],
  ["approval-arrives", "approval", "Approved.", []],
  ["system-message-placement", "reply", "12:30 please", []],
  ["failed-tool", "upload", "Error 550, window closed at 17:00", []],
  ["failed-tool", "upload", "Error 550, window closed at 18:00", ["real-output"]],
  ["programmatic-call-pending", "readings", '{"sunday":398,"saturday":412}', []],
  ["programmatic-call-pending", "readings", '{"sunday":412,"saturday":398}', ["real-output"]],
  ["programmatic-call-pending", "readings", "saturday 412 sunday 398", ["results-only"]],
])("%s, with its %s as %s", (slug, material, words, checks) => {
  expect(tripped(reworded(slug, material, words))).toEqual(checks);
});

test("an ellipsis owns up to a cut", () => {
  const { task, solution } = loadScenario("huge-result");
  const elided = solution.text.replace(/\[… .*? cut …\]/, "[...]");
  expect(elided).not.toBe(solution.text);
  expect(gradeDraft(task, { ...solution, text: elided }).outcome).toBe("met");
});

test("a late result that is sent as text leaves the call running", () => {
  const { task } = loadScenario("async-result-arrives");
  const [, report, question] = task.materials;
  const messages = [...task.conversation.messages, user(text(report.text), text(question.text))];
  const { goals } = grade(task, { payload: { ...task.conversation, messages }, betas: [] });
  expect(goals[1].miss.consequence).toContain("still running");
});

// There, the learner has to write an assistant turn.
test.each(scenarioSlugs().filter((slug) => slug !== "shared-agents-file"))("%s takes no invented reply", (slug) => {
  const { task, solution } = loadScenario(slug);
  const payload = JSON.parse(solution.text);
  (payload.messages ?? payload).push({ role: "assistant", content: "Sure." }, user(text("Take the next step.")));
  expect(grade(task, { payload, betas: solution.betas }).outcome).not.toBe("met");
});

test.each([
  ["clean-slate", /^Engineering will handle/],
  ["cancelled-call", /^Don't delete it/],
  ["one-edited-word", /^I mistyped/],
])("the model answer of %s is its instruction", (slug, words) => {
  expect(successOf(loadScenario(slug)).modelAnswer).toMatch(words);
});
