import { describe, expect, test } from "vitest";
import { loadBank } from "@/lib/content/bank";
import { isExamConcept } from "@/lib/study/catalogue";
import { readExport } from "@/lib/study/export-file";
import { nextStep } from "@/lib/study/next-step";
import { seeded } from "@/lib/study/random";
import { attemptAt, buildSession } from "@/lib/study/session";
import { summarise } from "@/lib/study/summary";
import { weakAreas } from "@/lib/study/weak-areas";
import { sampleExport } from "@/scripts/bench/study-log";
import { answer, bank, day, setting } from "./helpers";

const real = loadBank();
const session = (mode, log, offset = 0, more = {}) =>
  buildSession(mode, { summary: summarise(log), bank: real, today: day(offset), random: seeded(7), ...more });

test("today's drill opens with yesterday's miss, and ends with payloads", () => {
  const steps = session("today", [answer(0, "question", "unwanted-scan", false)], 1);
  expect(steps[0]).toMatchObject({ item: { id: "unwanted-scan" }, planned: true });
  expect(steps.filter(({ kind }) => kind === "card")).toHaveLength(10);
  expect(steps.at(-1).kind).toBe("drill");
});

test("a long backlog is cut to ten minutes", () => {
  const missed = real.questions.map(({ id }) => answer(0, "question", id, false));
  expect(session("today", missed, 1)).toHaveLength(10);
});

test("the check goes on from where it was left", () => {
  const [first, ...rest] = session("check", []).map(({ item }) => item.id);
  expect(rest).toHaveLength(4);
  expect(session("check", [answer(0, "question", first, true)]).map(({ item }) => item.id)).toEqual(rest);
});

test("the sprint has the seven points in order", () => {
  expect(session("sprint", []).map(({ item }) => item.sprint)).toEqual([1, 2, 3, 4, 5, 6, 7]);
});

test.each(real.concepts.filter(isExamConcept).map(({ id }) => id))("one faultless drill mends %s", (concept) => {
  const log = [answer(0, "drill", "predict-exam-1", false, { concepts: [concept] })];
  const steps = session("mend", log, 0, { concept });
  const answers = steps.map((step) => attemptAt(step, { correct: true }));
  log.push(...answers.map(({ kind, item, concepts }) => answer(0, kind, item, true, { concepts })));
  expect(weakAreas(summarise(log), real)).toEqual([]);
});

describe("the next step", () => {
  const next = (log, offset = 0) => nextStep(summarise(log), bank, day(offset)).href;
  const check = (correct) => bank.questions.slice(0, 5).map(({ id }) => answer(0, "question", id, correct));
  const cards = (count) => bank.cards.slice(0, count).map(({ id }) => answer(0, "card", id, true));

  test("goes from the check, through reviews and weak areas, to a scenario", () => {
    expect(next([])).toBe("/drill/?mode=check");
    expect(next(check(true))).toBe("/drill/?mode=today");
    expect(next([...cards(10), ...check(false)])).toBe("/drill/?mode=mend&concept=tool-errors");
    expect(next([...cards(10), ...check(true)])).toBe("/scenarios/first/");
  });

  test.each([
    [5, "/exam/"],
    [1, "/progress/review/"],
    [0, "/drill/?mode=sprint"],
  ])("with reviews done and %i days to go is %s", (daysLeft, href) => {
    expect(next([setting(0, { examDate: day(daysLeft) }), ...cards(30), ...check(true)])).toBe(href);
  });
});

test("the benchmark's sample is a valid export of the size asked for", async () => {
  const { entries } = await readExport(new Blob([sampleExport(200, new Date("2027-03-01T12:00"))]));
  expect(new Set(entries.map(({ id }) => id)).size).toBe(200);
  expect(summarise(entries).settings.examDate).toBe("2027-03-06");
});
