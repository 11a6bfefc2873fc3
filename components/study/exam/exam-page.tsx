"use client";

import { useState } from "react";
import { PageHeading } from "@/components/ui/page-heading";
import type { Concept } from "@/lib/content/types";
import { sittings, startRun } from "@/lib/study/exam-run";
import type { Question } from "@/lib/study/items";
import { newId } from "@/lib/study/log";
import { StudyFrame } from "../study-frame";
import { useProgress } from "../use-progress";
import { ExamResults } from "./exam-results";
import { ExamSetup } from "./exam-setup";
import { RunningExam } from "./running-exam";
import { useRun } from "./use-run";

export function ExamPage({ questions, concepts }: { questions: Question[]; concepts: Concept[] }) {
  const study = useProgress();
  const { run, save, unsaved } = useRun();

  // Results show when a run ends. On a later visit they wait behind a button.
  const [open, setOpen] = useState<boolean>();
  if (run && !run.finished && !open) setOpen(true);

  if (study && run && open) {
    const items = sittings(run, questions);
    return (
      <StudyFrame ready narrow unsaved={unsaved}>
        {run.finished ? (
          <ExamResults items={items} concepts={concepts} onClose={() => setOpen(false)} />
        ) : (
          <RunningExam run={run} items={items} onChange={save} />
        )}
      </StudyFrame>
    );
  }
  return (
    <StudyFrame ready={study !== undefined}>
      <PageHeading title="Practice exam">
        Questions in the exam's style, on one of its topics. Midloop is unofficial: these items are model-written, and
        none is from the real exam.
      </PageHeading>
      {study && (
        <ExamSetup
          questions={questions}
          summary={study.summary}
          takesFocus={open === false}
          onStart={(format) =>
            save(startRun({ id: newId(), ...format }, questions, study.summary, new Date(), Math.random))
          }
          onLastResults={run && (() => setOpen(true))}
        />
      )}
    </StudyFrame>
  );
}
