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

export async function insertMaterial({ editor }: Bench, { material, text }: Insertion) {
  const { insertValue, insertWords } = await import("@/lib/assist/insert");
  if (!editor.current) return;
  const shown = editor.current.text();
  const selection = editor.current.selection();
  const edited =
    material.kind === "json" ? insertValue(shown, selection, JSON.parse(text)) : insertWords(shown, selection, text);
  editor.current.edit(edited.text, edited.caret);
}
