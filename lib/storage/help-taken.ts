import { isRecord } from "../checker/json.ts";
import type { Day } from "../study/days.ts";
import type { Attempt } from "../study/log.ts";
import { readDraft } from "./drafts.ts";
import { readLocal, writeLocal } from "./local.ts";

type Help = Attempt["help"];

/** The most help taken on a scenario. A reload does not forget it. */
export function helpTaken(slug: string): Help {
  const saved = readLocal(`help:${slug}`);
  return isRecord(saved) && (saved.help === "hint" || saved.help === "solution") ? saved.help : undefined;
}

export function takeHelp(slug: string, help: Help, today: Day): void {
  writeLocal(`help:${slug}`, { help: helpTaken(slug) === "solution" ? "solution" : help, day: today });
}

/** Starting afresh on a later day counts as unaided. */
export function forgetOldHelp(slug: string, today: Day): void {
  const saved = readLocal(`help:${slug}`);
  if (isRecord(saved) && saved.day !== today && !readDraft(slug)) writeLocal(`help:${slug}`, undefined);
}
