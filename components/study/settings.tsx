import { useState } from "react";
import { changeSettings } from "@/lib/storage/progress";
import { isDay } from "@/lib/study/days";
import type { Scope } from "@/lib/study/log";
import { daysToExam } from "@/lib/study/schedule";
import { plural } from "@/lib/text/plural";
import type { Study } from "./use-progress";

export function PlanSettings({ study }: { study: Study }) {
  return (
    <section aria-label="Your plan" className="card space-y-2 p-5">
      <ExamDate study={study} />
      <ScopeSwitch scope={study.summary.settings.scope} />
    </section>
  );
}

function ExamDate({ study: { summary, today } }: { study: Study }) {
  // A date is typed a part at a time, and only a whole one is kept.
  const [typed, setTyped] = useState<string>();
  const { examDate } = summary.settings;
  return (
    <div className="space-y-1.5">
      <label className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1 font-semibold">
        Exam date
        <input
          type="date"
          className="field font-normal"
          max="2999-12-31"
          value={typed ?? examDate ?? ""}
          onBlur={() => setTyped(undefined)}
          onChange={({ target: { value } }) => {
            setTyped(value);
            if (value === "" || isDay(value)) void changeSettings({ examDate: value || null });
          }}
        />
      </label>
      <p role="status" className="text-muted">
        {examDate ? countdown(daysToExam(summary, today)) : "Set it, and everything comes up again before that day."}
      </p>
    </div>
  );
}

function countdown(daysLeft: number | undefined): string {
  if (daysLeft === undefined) return "That day has passed, so reviews follow their usual spacing.";
  return daysLeft === 0 ? "That is today." : `${plural(daysLeft, "day")} to go. Everything comes up again before then.`;
}

export function ScopeSwitch({ scope }: { scope: Scope }) {
  return (
    <Switch on={scope === "all"} onChange={(on) => changeSettings({ scope: on ? "all" : "exam" })}>
      Include topics beyond the exam
    </Switch>
  );
}

export function Switch({ on, onChange, children }: { on: boolean; onChange(on: boolean): void; children: string }) {
  return (
    <label className="flex min-h-9 w-fit cursor-pointer items-center gap-2 pointer-coarse:min-h-11">
      <input
        type="checkbox"
        className="size-5 shrink-0"
        checked={on}
        onChange={(event) => onChange(event.target.checked)}
      />
      {children}
    </label>
  );
}
