import { insertValue, insertWords } from "@/lib/assist/insert";
import { headAndTail } from "@/lib/grading/materials";
import type { Material } from "@/lib/grading/types";
import type { Bench } from "./use-bench";

/** One way to insert a material. `extent` is set where there are two. */
export interface Insertion {
  material: Material;
  text: string;
  extent?: "whole" | "head and tail";
}

export function insertionsOf(material: Material): Insertion[] {
  const { kind, text } = material;
  const trimmed = kind === "output" ? headAndTail(text) : text;
  if (trimmed.length >= text.length) return [{ material, text }];
  return [
    { material, text, extent: "whole" },
    { material, text: trimmed, extent: "head and tail" },
  ];
}

export function insertMaterial({ editor, draft }: Bench, { material, text }: Insertion) {
  if (!editor.current) return;
  const selection = editor.current.selection();
  const edited =
    material.kind === "json"
      ? insertValue(draft.text, selection, JSON.parse(text))
      : insertWords(draft.text, selection, text);
  editor.current.edit(edited.text, edited.caret);
}
