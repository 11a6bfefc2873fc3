import { editor, KeyCode, KeyMod, Selection, SelectionDirection } from "monaco-editor/editor";
import { earlierFolds } from "@/lib/assist/folding";
import { sharedEnds } from "@/lib/assist/shared-ends";
import type { CreateMonaco } from "../surface";
import { LANGUAGE, quickFixesOf } from "./language";
import { rangeOf } from "./ranges";

/** Everything that would need Monaco's worker is off, so there is none to download or to be refused in a sandbox. */
const OPTIONS: editor.IStandaloneEditorConstructionOptions = {
  automaticLayout: true,
  wordWrap: "on",
  wrappingIndent: "indent",
  minimap: { enabled: false },
  overviewRulerLanes: 0,
  lineNumbersMinChars: 3,
  lineDecorationsWidth: 2,
  showFoldingControls: "always",
  scrollBeyondLastLine: false,
  scrollbar: { alwaysConsumeMouseWheel: false, verticalScrollbarSize: 10, useShadows: false },
  padding: { top: 8, bottom: 8 },
  fixedOverflowWidgets: true,
  renderLineHighlightOnlyWhenFocus: true,
  wordBasedSuggestions: "off",
  quickSuggestions: { other: true, strings: true },
  suggest: { showWords: false, insertMode: "replace", snippetsPreventQuickSuggestions: false },
};

export const createEditor: CreateMonaco = (host, { text, label, onChange, onCaret, onSend }) => {
  const model = editor.createModel(text, LANGUAGE);
  model.setEOL(editor.EndOfLineSequence.LF);
  model.updateOptions({
    tabSize: 2,
    indentSize: 2,
    insertSpaces: true,
  });
  // The page sets the type on the textarea, so a projector's larger size carries over.
  const { fontFamily, fontSize } = getComputedStyle(host.parentElement?.querySelector("textarea") ?? host);
  const size = Number.parseFloat(fontSize);
  const view = editor.create(host, {
    ...OPTIONS,
    model,
    ariaLabel: label,
    fontFamily,
    fontSize: size,
    lineHeight: 1.54,
  });
  const marked = view.createDecorationsCollection();
  const foldLabels = view.createDecorationsCollection();

  model.onDidChangeContent(() => onChange(model.getValue()));
  view.onDidChangeCursorPosition(({ position }) => onCaret(model.getOffsetAt(position)));
  view.addAction({ id: "midloop.send", label: "Send", keybindings: [KeyMod.CtrlCmd | KeyCode.Enter], run: onSend });
  view.onKeyDown(({ keyCode }) => {
    const leaving = keyCode === KeyCode.Escape;
    if (keyCode !== KeyCode.Tab && keyCode !== KeyCode.Shift) view.updateOptions({ tabFocusMode: leaving });
  });
  view.onDidBlurEditorText(() => view.updateOptions({ tabFocusMode: false }));

  return {
    text: () => model.getValue(),
    setText(changed) {
      // Replacing only what differs keeps the folds, and leaves one step to undo.
      const { head, tail } = sharedEnds(model.getValue(), changed);
      const range = rangeOf(model, { start: head, end: model.getValueLength() - tail });
      view.pushUndoStop();
      view.executeEdits("midloop", [{ range, text: changed.slice(head, changed.length - tail) }]);
      view.pushUndoStop();
    },
    selection() {
      const selection = view.getSelection() ?? new Selection(1, 1, 1, 1);
      return {
        start: model.getOffsetAt(selection.getStartPosition()),
        end: model.getOffsetAt(selection.getEndPosition()),
      };
    },
    select(selection) {
      const range = rangeOf(model, selection);
      view.setSelection(Selection.fromRange(range, SelectionDirection[selection.backward ? "RTL" : "LTR"]));
      view.revealRangeInCenterIfOutsideViewport(range, editor.ScrollType.Immediate);
    },
    hasFocus: () => view.hasTextFocus(),
    focus: () => view.focus(),
    setMarks(marks) {
      marked.set(
        marks.map(({ span, tone, message }) => ({
          range: rangeOf(model, span),
          // A message can quote the request, so it is escaped: nothing in it may become a link or an image.
          options: {
            inlineClassName: `mark-${tone}`,
            hoverMessage: message ? { value: asPlainMarkdown(message) } : null,
          },
        })),
      );
    },
    setQuickFixes: (fixes) => quickFixesOf.set(model, fixes),
    async foldEarlier(conversation) {
      const caret = view.getPosition() ?? model.getPositionAt(0);
      const folds = earlierFolds(model.getValue(), conversation)
        .map(({ span, summary }) => ({ range: rangeOf(model, span), summary }))
        .filter(({ range }) => range.endLineNumber > range.startLineNumber)
        .filter(({ range }) => caret.lineNumber <= range.startLineNumber || caret.lineNumber > range.endLineNumber);
      foldLabels.set(
        folds.map(({ range, summary }) => ({
          range: range.setEndPosition(range.startLineNumber, range.startColumn + 1),
          options: {
            after: {
              content: ` ${summary}`,
              inlineClassName: "fold-label",
              cursorStops: editor.InjectedTextCursorStops.None,
            },
          },
        })),
      );
      if (folds.length === 0) return;
      const selectionLines = folds.map(({ range }) => range.startLineNumber - 1);
      await view.getAction("editor.fold")?.run({ selectionLines, levels: 1, direction: "down" });
      const position = view.getPosition();
      if (position) view.revealPositionInCenter(position, editor.ScrollType.Immediate);
    },
    dispose() {
      view.dispose();
      model.dispose();
    },
  };
};

const asPlainMarkdown = (text: string) => text.replaceAll("`", "").replace(/[!-/:-@[-`{-~]/g, "\\$&");
