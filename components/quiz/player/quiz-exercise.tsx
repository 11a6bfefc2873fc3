import { ExerciseView } from "@/components/embed/exercise-view";
import { HelpButton, useHelp } from "@/components/scenario/help";
import { MoveChooser } from "@/components/scenario/move-chooser";
import { Icon } from "@/components/ui/icon";
import { useBench } from "@/components/workbench/use-bench";
import { GAVE_UP, responseOf } from "@/lib/grading/response";
import type { Exercise } from "@/lib/quiz/items";
import type { Answer } from "@/lib/quiz/run";

const RECORDED = "Answer recorded. Your first Send is the one that is scored, and verdicts come at the end.";

interface QuizExerciseProps {
  exercise: Exercise;
  feedback: boolean;
  framed: boolean;
  draftName?: string;
  answered?: Answer;
  onAnswer(answer: Answer): void;
  onNext(): void;
}

export function QuizExercise({ exercise, feedback, framed, draftName, answered, onAnswer, onNext }: QuizExerciseProps) {
  const { task, starter, moves } = exercise;
  const help = useHelp(exercise);
  const bench = useBench({
    task,
    starter,
    name: draftName,
    onGrade: (grade, draft) =>
      onAnswer({ outcome: grade.outcome, response: responseOf(grade), help: help.taken, draft }),
  });

  const actions = (
    <>
      {/* The solution waits for the Send that is scored. */}
      {feedback && (answered || help.hintsLeft > 0) && <HelpButton help={help} bench={bench} />}
      {/* One button in two states, which keeps the focus. */}
      <button
        type="button"
        className={`button ${answered ? "tone-accent border-accent" : ""}`}
        onClick={answered ? onNext : () => onAnswer({ outcome: "missed", response: GAVE_UP })}
      >
        {answered ? "Next" : "Give up"} {answered && <Icon name="right" />}
      </button>
    </>
  );
  return (
    <ExerciseView
      exercise={exercise}
      bench={bench}
      help={help}
      actions={actions}
      withheld={feedback ? undefined : RECORDED}
      // The drawing marks a call that has no result.
      variant={framed || !feedback ? "compact" : "full"}
    >
      <p className="text-muted">{scoring(answered, feedback)}</p>
      {feedback && moves && <MoveChooser moves={moves} />}
    </ExerciseView>
  );
}

function scoring(answered: Answer | undefined, feedback: boolean): string {
  if (!answered) return "Your first Send is the one that is scored.";
  if (!feedback) return "Your answer is recorded.";
  return `Scored as ${answered.outcome === "met" ? "right" : "not right"}. Further Sends are practice.`;
}
