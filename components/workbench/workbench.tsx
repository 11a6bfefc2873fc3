"use client";

import { type ReactNode, useEffect, useMemo, useState } from "react";
import { PayloadEditor } from "@/components/editor/payload-editor";
import { Transcript } from "@/components/transcript/transcript";
import { useModule } from "@/components/ui/use-module";
import { useTouch } from "@/components/ui/use-touch";
import type { Success } from "@/components/verdict/grade-report";
import { rowsOf } from "@/lib/assist/conversation";
import { type Mark, marksOf } from "@/lib/assist/marks";
import { pathInText } from "@/lib/assist/paths";
import type { Path } from "@/lib/checker/types";
import { locator } from "@/lib/payload/spans";
import { draftKey } from "@/lib/storage/drafts";
import { RequestBar } from "./request-bar";
import { SendBar } from "./send-bar";
import type { Bench } from "./use-bench";
import { VerdictPane } from "./verdict-pane";

/**
 * Only `full` draws the conversation beside the editor. An `example` has no block buttons or folds either,
 * and on a `projector` Esc leaves the whole workbench.
 */
type Variant = "full" | "compact" | "example" | "projector";

interface WorkbenchProps {
  bench: Bench;
  success?: Success;
  /** Shown in place of a verdict, with no underlines, where feedback comes later. */
  withheld?: ReactNode;
  /** The editor's accessible name, where a page has several. It contains "payload". */
  label?: string;
  /** More buttons, after Send and Reset. */
  actions?: ReactNode;
  upgrade?: "at-once" | "on-edit";
  variant?: Variant;
  /** Given a height, the workbench fills it and its panes scroll. Without one it grows with the verdict. */
  className?: string;
}

const loadBlockTools = () => import("./block-tools");

/** The editor, the drawn conversation, Send and the verdict. */
export function Workbench({
  bench,
  success,
  withheld,
  actions,
  label,
  upgrade,
  variant = "full",
  className = "",
}: WorkbenchProps) {
  const { task, draft, parsed, sent, stale, editor } = bench;
  const current = stale ? undefined : sent;
  const shownGrade = withheld ? undefined : current?.grade;

  const isExample = variant === "example";
  const touch = useModule(useTouch() && !isExample && loadBlockTools);

  // While the text is half typed, the drawing stays as it last was.
  const [payload, setPayload] = useState(parsed.ok ? parsed.value : undefined);
  if (parsed.ok && !Object.is(parsed.value, payload)) setPayload(parsed.value);
  const rows = useMemo(() => rowsOf(payload), [payload]);

  const marks = useMemo<Mark[]>(() => {
    if (current?.problem) return [{ ...current.problem, tone: "rejected" }];
    return current && shownGrade ? marksOf(shownGrade, current.draft.text, payload) : [];
  }, [current, shownGrade, payload]);
  useEffect(
    () => marks[0] && editor.current?.reveal(marks[0].span.start + (current?.problem ? 0 : 1)),
    [marks, editor, current],
  );

  function show(at: Path) {
    if (parsed.ok) editor.current?.reveal(locator(draft.text)(pathInText(at, payload)).start + 1);
  }

  return (
    <div className={`@container card flex flex-col overflow-hidden ${className}`}>
      <RequestBar bench={bench} payload={payload} />
      <div className="flex min-h-0 flex-[3_1_auto] flex-col-reverse @2xl:flex-row">
        <div className="flex min-h-0 min-w-0 flex-auto flex-col">
          {!isExample && (
            <div className="hidden h-22 shrink-0 border-b border-line p-2 pointer-coarse:block">
              {touch && <touch.BlockTools bench={bench} />}
            </div>
          )}
          <PayloadEditor
            ref={editor}
            text={draft.text}
            label={label}
            caret={bench.opening.caret}
            earlier={isExample ? undefined : task.conversation}
            draftKey={bench.name && draftKey(bench.name)}
            marks={marks}
            upgrade={upgrade}
            onChange={bench.setText}
            onCaret={bench.setCaret}
            onSend={bench.send}
            className="h-(--editor-height,16rem) min-h-24 flex-auto"
          />
        </div>
        {variant === "full" && (
          <div className="relative h-52 shrink-0 border-b border-line bg-page @2xl:h-auto @2xl:w-[32%] @2xl:border-b-0 @2xl:border-l">
            <Transcript
              rows={rows}
              thinking={shownGrade?.verdict.thinking}
              selected={touch?.selectedItem(bench)}
              onSelect={show}
              className="absolute! inset-0"
            />
          </div>
        )}
      </div>
      <SendBar bench={bench} projected={variant === "projector"}>
        {actions}
      </SendBar>
      <VerdictPane bench={bench} success={success} withheld={withheld} onShow={show} />
    </div>
  );
}
