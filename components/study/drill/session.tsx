import { useEffect, useEffectEvent, useState } from "react";
import { Link } from "@/components/ui/link";
import { changeSettings, record } from "@/lib/storage/progress";
import type { Bank } from "@/lib/study/catalogue";
import { type Attempt, answerEntry } from "@/lib/study/log";
import { attemptAt, buildSession, type Mode, type Step, secondTry } from "@/lib/study/session";
import { weakAreas } from "@/lib/study/weak-areas";
import { Countdown } from "../countdown";
import { CardView } from "../items/card-view";
import { DrillView } from "../items/drill-view";
import { QuestionView } from "../items/question-view";
import { Switch } from "../settings";
import { StepHeader } from "../step-frame";
import type { Study } from "../use-progress";
import { MODE_TITLES } from "./modes";
import type { Recap } from "./session-recap";

interface SessionProps {
  mode: Mode;
  concept?: string;
  bank: Bank;
  study: Study;
  onEnd(recap: Recap): void;
}

type Result = Pick<Attempt, "correct" | "help">;

export function Session({ mode, concept, bank, study: { summary, today }, onEnd }: SessionProps) {
  const [planned] = useState(() => buildSession(mode, { summary, bank, today, concept, random: Math.random }));
  const [weakBefore] = useState(() => weakAreas(summary, bank).map((area) => area.concept));
  const [secondTries, setSecondTries] = useState<Step[]>([]);
  const [results, setResults] = useState<Attempt[]>([]);
  const [place, setPlace] = useState(0);
  const steps = [...planned, ...secondTries];
  const step = steps[place];

  function answer(answered: Step, result: Result) {
    const attempt = attemptAt(answered, result);
    void record(answerEntry(attempt, new Date()));
    if (place >= planned.length) return;
    setResults([...results, attempt]);
    if (!result.correct && (mode === "today" || mode === "cards")) {
      setSecondTries([...secondTries, ...secondTry(answered, Math.random)]);
    }
  }

  const end = (timedOut = false) => onEnd({ mode, results, size: planned.length, timedOut, weakBefore });
  const finished = !step && planned.length > 0;
  const onFinish = useEffectEvent(() => end());
  useEffect(() => {
    if (finished) onFinish();
  }, [finished]);

  if (planned.length === 0) {
    return (
      <h1 className="text-heading">
        There is nothing to practise at this address.{" "}
        <Link href="/drill/" className="link">
          See all drills
        </Link>
      </h1>
    );
  }
  const mended = mode === "mend" && bank.concepts.find(({ id }) => id === concept);
  const title = mended ? `Mend: ${mended.title}` : MODE_TITLES[mode];
  const { sprintTimer } = summary.settings;
  return (
    <>
      <StepHeader title={place < planned.length ? title : "One more try"} place={place} count={steps.length}>
        {mode === "sprint" && (
          <>
            {sprintTimer && <SprintClock onEnd={() => end(true)} />}
            <Switch on={sprintTimer} onChange={(on) => changeSettings({ sprintTimer: on })}>
              Timer
            </Switch>
          </>
        )}
        <button type="button" className="button button-quiet" onClick={() => end()}>
          End
        </button>
      </StepHeader>
      {step && (
        <StepView
          key={place}
          step={step}
          onAnswer={(result) => answer(step, result)}
          onNext={() => setPlace(place + 1)}
        />
      )}
    </>
  );
}

function SprintClock({ onEnd }: { onEnd(): void }) {
  const [endsAt] = useState(() => Date.now() + 60_000);
  return <Countdown endsAt={endsAt} onEnd={onEnd} />;
}

function StepView({ step, ...props }: { step: Step; onAnswer(result: Result): void; onNext(): void }) {
  if (step.kind === "card") return <CardView card={step.item} {...props} />;
  if (step.kind === "question") return <QuestionView question={step.item} feedback {...props} />;
  return <DrillView drill={step.item} feedback {...props} />;
}
