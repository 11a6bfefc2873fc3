import { useState } from "react";
import { CopyField } from "@/components/ui/copy-field";
import type { Slot } from "@/lib/quiz/items";
import type { Quiz } from "@/lib/quiz/quiz";
import { MAX_NAME, scoreOf, writeResultCode } from "@/lib/quiz/result-code";
import { marksOf, type Run } from "@/lib/quiz/run";
import { percent } from "@/lib/study/answers";
import { AnswerReview } from "./answer-review";

interface QuizResultProps {
  quiz: Quiz;
  slots: readonly Slot[];
  run: Run;
  onRename(name: string): void;
  onRestart(): void;
}

export function QuizResult({ quiz, slots, run, onRename, onRestart }: QuizResultProps) {
  const [confirming, setConfirming] = useState(false);
  const { name, attempt, answers } = run;
  const marks = marksOf(slots, run);
  const { score, total } = scoreOf(marks);
  return (
    <div className="space-y-5">
      <div className="card space-y-3 p-4">
        <p className="text-title">
          {score} of {total} right <span className="font-normal text-muted">({percent(score, total)}%)</span>
        </p>
        <label className="flex flex-wrap items-center gap-x-3 gap-y-1 font-medium">
          Your name
          <input
            className="field min-w-0 flex-[1_1_12rem] font-normal"
            placeholder="Any name or nickname"
            autoComplete="off"
            maxLength={MAX_NAME}
            value={name}
            onChange={(event) => onRename(event.target.value)}
          />
        </label>
        <CopyField
          label="Result code"
          action="Copy code"
          text={writeResultCode({ quiz, name, attempt, marks })}
          rows={3}
          primary={name.trim() !== ""}
        />
        <p className="text-small text-muted">
          Send the code to your instructor yourself: results are self-reported. It holds that name and how each item
          went, and none of your payloads.
        </p>
      </div>
      <div className="space-y-1.5">
        <h3 className="eyebrow">Your answers</h3>
        <ol className="card divide-y divide-line">
          {slots.map(({ key, item }) => (
            <li key={key}>
              {item && answers[key] ? (
                <AnswerReview item={item} answer={answers[key]} />
              ) : (
                <p className="px-3 py-2.5 text-muted">Skipped, as it no longer exists: {key}</p>
              )}
            </li>
          ))}
        </ol>
      </div>
      <p className="flex flex-wrap items-center gap-3 pb-1">
        <button type="button" className="button" onClick={() => setConfirming(!confirming)}>
          {confirming ? "Keep this result" : "Take it again"}
        </button>
        {confirming && (
          <button type="button" className="button tone-missed border-missed" onClick={onRestart}>
            Discard it and start again
          </button>
        )}
      </p>
    </div>
  );
}
