import { useEffect, useEffectEvent, useLayoutEffect, useMemo, useRef, useState } from "react";
import type { EditorHandle } from "@/components/editor/payload-editor";
import { useModule } from "@/components/ui/use-module";
import { gradeDraft } from "@/lib/assist/grade-draft";
import { openingOf } from "@/lib/assist/opening";
import type { Draft } from "@/lib/content/types";
import type { Grade, Task } from "@/lib/grading/types";
import { parsePayload } from "@/lib/payload/parse";
import type { Problem } from "@/lib/payload/syntax-errors";
import { readDraft, type SavedDraft, writeDraft } from "@/lib/storage/drafts";

/** What a Send gave, and the draft that it was for. */
export interface Sent {
  draft: Draft;
  grade?: Grade;
  /** In place of a grade, where the text could not be read. */
  problem?: Problem;
}

interface BenchOptions {
  task: Task;
  starter: Draft;
  /** With a name, the draft survives a reload. */
  name?: string;
  /** Called for each Send that could be read. A syntax error is not an attempt. */
  onGrade?(grade: Grade, draft: Draft): void;
}

export type Bench = ReturnType<typeof useBench>;

const sameDraft = (a: Draft, b: Draft) => a.text === b.text && a.betas.join() === b.betas.join();

const loadSyntaxHelp = () => import("@/lib/payload/problem");
const UNEXPLAINED: Problem = { message: "The text cannot be read.", span: { start: 0, end: 0 } };

/** The state of one workbench. Give its component a `key` for each task. */
export function useBench({ task, starter, name, onGrade }: BenchOptions) {
  const [opening] = useState(() => ({ ...openingOf(starter.text, task.conversation), betas: starter.betas }));
  const [text, setText] = useState(opening.text);
  const [betas, setBetas] = useState(opening.betas);
  const [caret, setCaret] = useState(opening.caret);
  const [judged, setJudged] = useState<Sent>();
  const [sends, setSends] = useState(0);
  const [replaced, setReplaced] = useState<SavedDraft[]>([]);
  const editor = useRef<EditorHandle>(null);
  const draft = useMemo(() => ({ text, betas }), [text, betas]);
  const parsed = useMemo(() => parsePayload(text), [text]);
  const syntaxHelp = useModule(!parsed.ok && loadSyntaxHelp);
  const sent = useMemo(
    () =>
      !judged || judged.grade
        ? judged
        : { ...judged, problem: syntaxHelp?.problemIn(judged.draft.text) ?? UNEXPLAINED },
    [judged, syntaxHelp],
  );
  const untouched = sameDraft(draft, opening);

  const restore = useEffectEvent(() => {
    const saved = name ? readDraft(name) : undefined;
    if (!saved) return;
    // What was typed before hydration was typed into the saved draft, so it is the newer.
    setText((typed) => (typed === opening.text ? saved.text : typed));
    setBetas(saved.betas);
  });
  useLayoutEffect(() => restore(), []);

  // Only a change is saved: opening a second tab must not overwrite the first one's draft.
  const lastSaved = useRef(draft);
  useEffect(() => {
    if (!name || lastSaved.current === draft) return;
    lastSaved.current = draft;
    writeDraft(name, untouched ? undefined : { ...draft, caret });
  }, [name, draft, untouched, caret]);

  function show(shown: SavedDraft) {
    editor.current?.edit(shown.text, shown.caret);
    editor.current?.foldEarlier();
    setBetas(shown.betas);
  }

  /** Puts another draft in the editor, in a way that `undo` takes back. */
  function replace(other: Draft & { caret?: number }) {
    if (!untouched && !sameDraft(draft, other)) setReplaced([...replaced, { ...draft, caret }]);
    setJudged(undefined);
    show({ caret: other.text.length, ...other });
  }

  const undoable = replaced.at(-1);
  return {
    task,
    name,
    opening,
    editor,
    draft,
    parsed,
    caret,
    untouched,
    sent,
    /** Counts up with each Send, so that the same verdict is announced again. */
    sends,
    /** The draft has changed since the verdict. */
    stale: sent !== undefined && !sameDraft(sent.draft, draft),
    setText,
    setBetas,
    setCaret,
    replace,
    /** Takes on what another window holds: its draft, and the draft that it last sent. */
    mirror(other: Draft & { caret: number }, otherSent?: Draft) {
      editor.current?.edit(other.text, other.caret);
      setBetas(other.betas);
      if (otherSent && sent && sameDraft(otherSent, sent.draft)) return;
      setJudged(otherSent && { draft: otherSent, grade: gradeDraft(task, otherSent) });
    },
    reset: () => replace(opening),
    undo:
      undoable &&
      (() => {
        show(undoable);
        setReplaced(replaced.slice(0, -1));
      }),
    send() {
      const grade = gradeDraft(task, draft);
      setJudged({ draft, grade });
      setSends(sends + 1);
      if (grade) onGrade?.(grade, draft);
    },
  };
}
