import { useState } from "react";
import { DrillView } from "@/components/study/items/drill-view";
import type { ItemResult } from "@/components/study/items/item-props";
import { QuestionView } from "@/components/study/items/question-view";
import type { Slot } from "@/lib/quiz/items";
import type { Quiz } from "@/lib/quiz/quiz";
import { nextSlot } from "@/lib/quiz/run";
import { Loading } from "../loading";
import { useSlots } from "../use-slots";
import { QuizExercise } from "./quiz-exercise";
import { QuizIntro } from "./quiz-intro";
import { QuizResult } from "./quiz-result";
import { Step } from "./step";
import { useQuizRun } from "./use-quiz-run";

interface QuizPlayerProps {
  quiz: Quiz;
  known: readonly string[];
  /** A preview saves nothing and logs nothing. */
  setting: "page" | "frame" | "preview";
}

export function QuizPlayer({ known, ...props }: QuizPlayerProps) {
  const { slots, retry } = useSlots(props.quiz.items, known);
  return slots ? <LoadedQuiz {...props} slots={slots} /> : <Loading retry={retry} />;
}

function LoadedQuiz({ quiz, slots, setting }: Omit<QuizPlayerProps, "known"> & { slots: Slot[] }) {
  const { run, saving, draftName, start, restart, answer, rename, dropDraft } = useQuizRun(
    quiz,
    slots,
    setting === "preview",
  );
  // A page goes on from where it was. A frame waits for a press, so that it takes no focus.
  const [shown, setShown] = useState<Slot | "intro" | "result">(() =>
    run && setting === "page" ? (nextSlot(slots, run) ?? "result") : "intro",
  );
  const present = slots.filter(({ item }) => item);

  if (!run || shown === "intro") {
    const onStart = () => setShown(nextSlot(slots, start()) ?? "result");
    return <QuizIntro quiz={quiz} slots={slots} run={run} onStart={onStart} />;
  }
  if (shown === "result" || !shown.item) {
    const onRestart = () => {
      restart();
      setShown("intro");
    };
    return (
      <Step key="result" title="Your result" share={1} saving={saving}>
        <QuizResult quiz={quiz} slots={slots} run={run} onRename={rename} onRestart={onRestart} />
      </Step>
    );
  }

  const { key, item } = shown;
  const place = present.indexOf(shown);
  const props = {
    feedback: quiz.feedback === "each",
    onAnswer: ({ correct, response }: ItemResult) => answer(key, { outcome: correct ? "met" : "missed", response }),
    onNext() {
      dropDraft(key);
      setShown(nextSlot(slots, run) ?? "result");
    },
  };
  const title = `${place + 1} of ${present.length}${"question" in item ? "" : `: ${item.title}`}`;
  return (
    <Step key={key} title={title} share={place / present.length} saving={saving} fill={"exercise" in item}>
      {"question" in item && <QuestionView question={item.question} {...props} />}
      {"drill" in item && <DrillView drill={item.drill} {...props} />}
      {"exercise" in item && (
        <QuizExercise
          {...props}
          exercise={item.exercise}
          draftName={draftName(key)}
          framed={setting === "frame"}
          answered={run.answers[key]}
          onAnswer={(given) => answer(key, given)}
        />
      )}
    </Step>
  );
}
