import { insertValue, insertWords } from "@/lib/assist/insert";
import type { Insertion } from "./insertions";
import type { Bench } from "./use-bench";

export function insertMaterial({ editor }: Bench, { material, text }: Insertion) {
  if (!editor.current) return;
  const shown = editor.current.text();
  const selection = editor.current.selection();
  const edited =
    material.kind === "json" ? insertValue(shown, selection, JSON.parse(text)) : insertWords(shown, selection, text);
  editor.current.edit(edited.text, edited.caret);
}
