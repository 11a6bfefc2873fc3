import { expect, test } from "vitest";
import { isRightChoice, isRightTerm } from "@/lib/study/answers";
import { runEntry, sittings, startRun, withItem } from "@/lib/study/exam-run";
import { seeded } from "@/lib/study/random";
import { summarise } from "@/lib/study/summary";
import { answer, bank } from "./helpers";

const now = new Date("2027-03-05T10:00");
const start = (log = [], timed = true) =>
  startRun({ id: "run", size: 10, timed }, bank.questions, summarise(log), now, seeded(1));

test("a run takes unseen questions first, then those seen longest ago", () => {
  const seen = bank.questions.slice(0, 32).map(({ id }) => answer(0, "question", id, true));
  const { items } = start(seen);
  expect(items.map((item) => item.firstSight)).toEqual([...Array(8).fill(true), false, false]);
  expect(items.slice(8).map((item) => item.id)).toEqual(["q0", "q1"]);
});

test("a timed run allows two minutes an item", () => {
  expect(start().endsAt - now.getTime()).toBe(20 * 60_000);
  expect(start([], false).endsAt).toBeUndefined();
});

test("options are shuffled, and stay put when the run is read back", () => {
  const order = (run) =>
    sittings(run, bank.questions).map(({ question }) => question.options.map(({ id }) => id).join(""));
  expect(new Set(order(start())).size).toBeGreaterThan(4);
  expect(order(JSON.parse(JSON.stringify(start())))).toEqual(order(start()));
});

test("a run that is finished twice is logged once, on the day its time ran out", () => {
  const run = withItem(start(), start().items[0].id, { chosen: ["a"] });
  const [first] = sittings(run, bank.questions);
  const log = ["2027-03-06T10:00", "2027-03-07T10:00"].map((later) => runEntry(run, first, new Date(later)));
  expect(summarise(log).runs.get("run")).toMatchObject({ day: "2027-03-05", answered: 1, correct: 1 });
});

test("a question that has gone is left out of a resumed run", () => {
  const run = start();
  expect(
    sittings(
      run,
      bank.questions.filter(({ id }) => id !== run.items[0].id),
    ),
  ).toHaveLength(9);
});

test("multiple response needs every right option and no other", () => {
  const question = { options: ["a", "b", "c"].map((id) => ({ id, correct: id !== "c" })) };
  expect([["b", "a"], ["a"], ["a", "b", "c"]].map((chosen) => isRightChoice(question, chosen))).toEqual([
    true,
    false,
    false,
  ]);
});

test("a typed term forgives case, spacing and quotes, but not another word", () => {
  const right = (typed) => isRightTerm({ accept: ["tool_result"] }, typed);
  expect([" Tool Result ", "`tool_result`", "“tool-result”", "TOOLRESULT.", "tool\u00a0result"].every(right)).toBe(
    true,
  );
  expect(["tool_use", "result", ""].some(right)).toBe(false);
});
