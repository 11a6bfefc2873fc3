import { isRecord } from "../checker/json.ts";
import type { Draft } from "../content/types.ts";
import { localKey, readLocal, writeLocal } from "./local.ts";

export interface SavedDraft extends Draft {
  caret: number;
}

export const draftKey = (name: string) => localKey(`draft:${name}`);

export function readDraft(name: string): SavedDraft | undefined {
  const saved = readLocal(`draft:${name}`);
  if (!isRecord(saved) || typeof saved.text !== "string" || !Array.isArray(saved.betas)) return undefined;
  return { text: saved.text, betas: saved.betas.map(String), caret: Number(saved.caret) || 0 };
}

export const writeDraft = (name: string, draft: SavedDraft | undefined) => writeLocal(`draft:${name}`, draft);
