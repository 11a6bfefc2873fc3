import { useState } from "react";
import { Materials } from "@/components/workbench/materials";
import { useBench } from "@/components/workbench/use-bench";
import { Workbench } from "@/components/workbench/workbench";
import type { Grade } from "@/lib/grading/types";
import { formatPayload } from "@/lib/payload/format";
import type { WriteDrill as Drill } from "@/lib/study/drills/generate";
import { taskOf } from "@/lib/study/drills/write-task";
import { AnswerBar } from "./answer-bar";
import { DrillAsk } from "./drill-parts";
import type { ItemProps } from "./item-props";

/** The first Send is the answer. Its response is the rule or the goal check that it tripped, or `met`. */
export function WriteDrill({ drill, feedback, onAnswer, onNext }: ItemProps & { drill: Drill }) {
  const [exercise] = useState(() => ({
    task: taskOf(drill),
    starter: { text: formatPayload(drill.messages), betas: [] },
  }));
  const [correct, setCorrect] = useState<boolean>();

  function answer(response: string) {
    if (correct !== undefined) return;
    setCorrect(response === "met");
    onAnswer({ correct: response === "met", response });
  }
  const bench = useBench({ ...exercise, onGrade: (grade) => answer(responseOf(grade)) });

  return (
    <div className="space-y-3">
      <DrillAsk drill={drill} />
      <Materials bench={bench} />
      <Workbench
        bench={bench}
        success={{ why: drill.why, modelAnswer: drill.redirect }}
        withheld={feedback ? undefined : "Sent."}
        upgrade="on-edit"
      />
      {feedback && correct === false && (
        <section className="space-y-1.5">
          <p className="eyebrow">One right answer</p>
          <pre className="code-block">{formatPayload(drill.solution)}</pre>
        </section>
      )}
      <AnswerBar correct={correct} prompt="Your first Send counts." feedback={feedback} onNext={onNext}>
        <button type="button" className="button" onClick={() => answer("gave-up")}>
          I don't know
        </button>
      </AnswerBar>
    </div>
  );
}

function responseOf({ outcome, verdict, goals }: Grade): string {
  const tripped = outcome === "rejected" ? verdict.findings[0]?.rule : goals.find(({ miss }) => miss)?.miss?.check;
  return tripped ?? outcome;
}
