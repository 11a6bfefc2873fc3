import { Icon } from "@/components/ui/icon";
import { record } from "@/lib/storage/progress";
import { isRightChoice, rightOptions } from "@/lib/study/answers";
import { type ExamRun, runEntry, type Sitting, withItem } from "@/lib/study/exam-run";
import { Countdown } from "../countdown";
import { ActionBar, AnswerBar, MainButton } from "../items/answer-bar";
import { choicePrompt, QuestionBody } from "../items/question-view";
import { KeyHint } from "../key-hint";
import { StepHeader } from "../step-frame";
import { useKeys } from "../use-keys";
import { ExamReview } from "./exam-review";

interface RunningExamProps {
  run: ExamRun;
  items: Sitting[];
  onChange(run: ExamRun): void;
}

export function RunningExam({ run, items, onChange }: RunningExamProps) {
  const { place, endsAt } = run;
  const item = items[place];
  const goTo = (to: number) => onChange({ ...run, place: to });
  const flag = item && (() => onChange(withItem(run, item.id, { flagged: !item.flagged })));
  useKeys({ f: flag, F: flag });

  // A timed run is logged at its end, when answers can no longer change. An untimed one is logged as it goes.
  function finish() {
    if (endsAt) void record(...items.filter(({ answered }) => answered).map((each) => runEntry(run, each, new Date())));
    onChange({ ...run, finished: true });
  }
  function check({ id, question, chosen }: Sitting) {
    void record(runEntry(run, { question, correct: isRightChoice(question, chosen) }, new Date()));
    onChange(withItem(run, id, { checked: true }));
  }

  return (
    <>
      <StepHeader title={item ? "Question" : "Review your answers"} place={place} count={items.length}>
        {endsAt && <Countdown endsAt={endsAt} onEnd={finish} />}
        {item && (
          <span className="flex gap-1">
            <button
              type="button"
              aria-pressed={item.flagged}
              className="button button-quiet max-sm:px-2 aria-pressed:bg-accent-soft aria-pressed:text-accent"
              onClick={flag}
            >
              {item.flagged ? "Flagged" : "Flag"} <KeyHint>F</KeyHint>
            </button>
            <button type="button" className="button button-quiet max-sm:px-2" onClick={() => goTo(items.length)}>
              Review
            </button>
          </span>
        )}
      </StepHeader>
      {item ? (
        <div key={item.id} className="space-y-4">
          <QuestionBody
            question={item.question}
            chosen={item.chosen}
            explained={item.checked}
            onChoose={item.checked ? undefined : (chosen) => onChange(withItem(run, item.id, { chosen }))}
          />
          {endsAt ? (
            <ActionBar>
              {place > 0 && (
                <button type="button" className="button" onClick={() => goTo(place - 1)}>
                  <Icon name="left" /> Back
                </button>
              )}
              <p role="status" className="mr-auto pl-1 text-muted">
                {choicePrompt(item.question, item.chosen)}
              </p>
              <MainButton onPress={() => goTo(place + 1)}>{item.answered ? "Next" : "Skip"}</MainButton>
            </ActionBar>
          ) : (
            <AnswerBar
              correct={item.checked ? item.correct : undefined}
              prompt={choicePrompt(item.question, item.chosen)}
              feedback
              onCheck={item.chosen.length === rightOptions(item.question).length ? () => check(item) : undefined}
              onNext={() => goTo(place + 1)}
            />
          )}
        </div>
      ) : (
        <ExamReview items={items} onOpen={goTo} onFinish={finish} />
      )}
    </>
  );
}
