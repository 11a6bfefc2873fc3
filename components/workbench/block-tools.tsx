import { Icon } from "@/components/ui/icon";
import { type Snippet, snippetsFor } from "@/lib/assist/snippets";
import { addSnippet, type Edited, itemAt, moveItem, type Place, removeItem } from "@/lib/assist/structure";
import type { Path } from "@/lib/checker/types";
import { insertMaterial } from "./insert-material";
import { insertionsOf } from "./insertions";
import type { Bench } from "./use-bench";

const ACTIONS = [
  { icon: "up", label: "Move up", edit: (place: Place) => moveItem(place, -1) },
  { icon: "down", label: "Move down", edit: (place: Place) => moveItem(place, 1) },
  { icon: "trash", label: "Delete", edit: removeItem },
] as const;

const titleOf = ({ label, detail }: Snippet) => (detail ? `${label}: ${detail}` : label);

function nameOf([list, index, , block]: Path): string {
  if (list !== "messages") return `${list === "tools" ? "Tool" : "Prompt block"} ${index}`;
  return block === undefined ? `Message ${index}` : `Block ${block} of message ${index}`;
}

function Menu({ label, options, onPick }: { label: string; options: string[]; onPick(index: number): void }) {
  return (
    <select
      aria-label={label}
      className="field w-0 flex-1 px-1.5 disabled:opacity-50"
      value=""
      disabled={options.length === 0}
      onChange={(event) => onPick(Number(event.target.value))}
    >
      <option value="" hidden>
        {label}
      </option>
      {options.map((option, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: two options can read the same
        <option key={index} value={index}>
          {option}
        </option>
      ))}
    </select>
  );
}

export const selectedItem = ({ parsed, draft, caret }: Bench) => (parsed.ok ? itemAt(draft.text, caret) : undefined);

/** Brackets are slow to type with thumbs, so touch screens get buttons that act on the item at the caret. */
export function BlockTools({ bench }: { bench: Bench }) {
  const { task, draft, parsed, editor } = bench;
  const item = selectedItem(bench);
  const snippets = parsed.ok ? snippetsFor(parsed.value) : [];
  const offered = snippets.filter((snippet) => task.editor === "request" || !snippet.beyondExam);
  const insertions = task.materials.flatMap(insertionsOf);

  function apply(edit: (place: Place) => Edited) {
    if (!parsed.ok || !editor.current) return;
    const { text, caret } = edit({ text: draft.text, payload: parsed.value, caret: editor.current.selection().start });
    editor.current.edit(text, caret);
  }

  const target = item ? `${nameOf(item)} is selected.` : "";
  return (
    <div className="space-y-1">
      <div className="flex gap-1">
        <Menu
          label="Add"
          options={offered.map(titleOf)}
          onPick={(index) => apply((place) => (offered[index] ? addSnippet(place, offered[index]) : place))}
        />
        <Menu
          label="Insert"
          options={insertions.map(({ material, extent }) => `${material.label}${extent ? ` (${extent})` : ""}`)}
          onPick={(index) => insertions[index] && insertMaterial(bench, insertions[index])}
        />
        {ACTIONS.map(({ icon, label, edit }) => (
          <button key={label} type="button" className="button px-2.5" disabled={!item} onClick={() => apply(edit)}>
            <Icon name={icon} />
            <span className="sr-only">{label}</span>
          </button>
        ))}
      </div>
      <p className="truncate text-small text-muted">
        {parsed.ok ? target || "Tap a message or block to select it." : "These wait until the text can be read."}
      </p>
    </div>
  );
}
