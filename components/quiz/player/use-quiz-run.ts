import { useState } from "react";
import { logAnswer } from "@/components/study/log-answer";
import type { Slot } from "@/lib/quiz/items";
import { type Quiz, quizId } from "@/lib/quiz/quiz";
import { scoreOf } from "@/lib/quiz/result-code";
import { type Answer, marksOf, newRun, nextSlot, type Run, readRun } from "@/lib/quiz/run";
import { tellHost } from "@/lib/share/messages";
import { writeDraft } from "@/lib/storage/drafts";
import { readLocal, writeLocal } from "@/lib/storage/local";

/** Passes answers on to the host page and to the learner's study log. */
function publish(slots: readonly Slot[], { answers }: Run) {
  for (const { key, item } of slots) {
    const answer = answers[key];
    if (!item || !answer) continue;
    const { outcome, help } = answer;
    tellHost({ type: "result", id: item.id, outcome });
    logAnswer({ kind: item.kind, item: item.id, concepts: item.concepts, correct: outcome === "met", help });
  }
}

/** The learner's attempt at a quiz. There is none until `start`. */
export function useQuizRun(quiz: Quiz, slots: readonly Slot[], preview: boolean) {
  const id = quizId(quiz);
  const stored = () => (preview ? undefined : readRun(readLocal(`quiz:${id}`)));
  const [run, setRun] = useState(stored);
  const [saving, setSaving] = useState(true);

  /** Another tab may have got further. */
  const latest = () => stored() ?? run ?? newRun();

  function save(changed: Run): Run {
    setRun(changed);
    if (!preview) setSaving(writeLocal(`quiz:${id}`, changed));
    return changed;
  }

  /** Only an item's first answer counts. */
  function answer(key: string, given: Answer) {
    const before = latest();
    if (before.answers[key]) return setRun(before);
    const after = save({ ...before, answers: { ...before.answers, [key]: given } });
    if (preview) return;
    const finished = !nextSlot(slots, after);
    // Both the host and the log show verdicts, so they too wait for the end.
    const justAnswered = slots.filter((slot) => slot.key === key);
    if (quiz.feedback === "each") publish(justAnswered, after);
    else if (finished) publish(slots, after);
    if (finished) tellHost({ type: "complete", id, ...scoreOf(marksOf(slots, after)) });
  }

  const draftName = (key: string) => `quiz:${run?.attempt}:${key}`;
  return {
    run,
    saving,
    answer,
    start: () => save(latest()),
    restart: () => save(newRun()),
    rename: (name: string) => save({ ...latest(), name }),
    draftName: (key: string) => (preview ? undefined : draftName(key)),
    dropDraft: (key: string) => writeDraft(draftName(key), undefined),
  };
}
