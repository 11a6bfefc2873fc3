import { rightOptions } from "@/lib/study/answers";
import type { Sitting } from "@/lib/study/exam-run";
import { ActionBar } from "../items/answer-bar";
import { SittingLine } from "./sitting-line";

interface ExamReviewProps {
  items: Sitting[];
  onOpen(place: number): void;
  onFinish(): void;
}

/** The last look before finishing. Enter does not finish, so that one press too many cannot end an exam. */
export function ExamReview({ items, onOpen, onFinish }: ExamReviewProps) {
  const open = items.filter(({ answered }) => !answered).length;
  return (
    <div className="space-y-4">
      <ol className="card divide-y divide-line overflow-hidden">
        {items.map(({ id, question, chosen, answered, flagged }, place) => {
          const wanted = rightOptions(question).length;
          const gap = !answered ? "Unanswered" : chosen.length !== wanted && `Needs ${wanted} answers`;
          return (
            <li key={id}>
              <button
                type="button"
                className="flex min-h-11 w-full items-center gap-2 px-3 text-left -outline-offset-2 hover:bg-sunken"
                onClick={() => onOpen(place)}
              >
                <SittingLine place={place} question={question} flagged={flagged} />
                <span className={`tag ${gap ? "tone-missed" : ""}`}>{gap || "Answered"}</span>
              </button>
            </li>
          );
        })}
      </ol>
      <ActionBar>
        <p className="mr-auto text-muted">{open > 0 ? `${open} unanswered will count as wrong.` : "All answered."}</p>
        <button type="button" className="button button-primary shrink-0" onClick={onFinish}>
          Finish and see results
        </button>
      </ActionBar>
    </div>
  );
}
