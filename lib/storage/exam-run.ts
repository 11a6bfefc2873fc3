import * as v from "valibot";
import type { ExamRun } from "../study/exam-run.ts";
import { localKey, readLocal, writeLocal } from "./local.ts";

const NAME = "exam-run";
export const RUN_KEY = localKey(NAME);

const runSchema: v.GenericSchema<ExamRun> = v.object({
  id: v.string(),
  items: v.array(
    v.object({
      id: v.string(),
      seed: v.number(),
      firstSight: v.boolean(),
      chosen: v.array(v.string()),
      flagged: v.boolean(),
      checked: v.boolean(),
    }),
  ),
  place: v.number(),
  endsAt: v.optional(v.number()),
  finished: v.boolean(),
});

export function readRun(): ExamRun | undefined {
  const saved = readLocal(NAME);
  return v.is(runSchema, saved) ? saved : undefined;
}

export const writeRun = (run: ExamRun | undefined) => writeLocal(NAME, run);
