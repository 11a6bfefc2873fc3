import { findRule, rules } from "../checker/catalogue.ts";
import { PLACEHOLDER } from "../checker/verdict.ts";
import { CAUSES, indexMeaning, OLDER_WORDINGS, UNCHECKED_ERRORS } from "./error-lore.ts";
import type { ErrorDiagnosis } from "./types.ts";

/** A clause with fewer letters than this could be in any text. */
const TELLING = 13;
/** So many letters from either end of a clause identify it, where the error was cut short. */
const ENOUGH = 28;
const PATH = /\b(?:messages|tools|system|thinking)(?:\.\w+){1,9}(?=:)/;

/** Names the rule behind an error message, however it was wrapped, escaped or stripped of its backticks. */
export function explainError(text: string): ErrorDiagnosis | undefined {
  const plain = text.replace(/\\(?:u[\da-f]{4}|[nrt])|&#?\w{2,6};/gi, " ");
  const letters = lettersOf(plain);
  const path = PATH.exec(plain.replace(/[\s│|\\]+/g, " ").replace(/ (?=[.\d:])|(?<=\.) (?=[a-z])/g, ""))?.[0];

  const current = rules.flatMap(({ id, wordings }) => wordings.map((known) => ({ ...known, rules: [id], note: "" })));
  const scored = [...current, ...OLDER_WORDINGS, ...UNCHECKED_ERRORS].map((known) => {
    // Between equals, a wording that is known exactly wins.
    const doubt = "wording" in known && known.wording === "partial" ? 0.001 : 0;
    return { ...known, score: score(known.template, letters, path) - doubt };
  });
  const top = Math.max(...scored.map(({ score }) => score));
  if (top <= 0) return undefined;

  const best = scored.filter(({ score }) => score === top);
  const named = new Set(best.flatMap((wording) => wording.rules).map((id) => ruleAt(id, letters, path)));
  const ids = [...new Set([...Object.keys(CAUSES).filter((id) => named.has(id)), ...named])];
  const note = best[0]?.note;
  return {
    kind: "error",
    rules: ids.flatMap((id) => findRule(id) ?? []).map(({ id, title, why, fix }) => ({ id, title, why, fix })),
    ...(path && { index: { path, meaning: indexMeaning(ids[0] ?? "", path) } }),
    causes: ids.flatMap((id) => CAUSES[id] ?? []),
    ...(note && { note }),
  };
}

/** Several rules share the wording for an unknown `type`, and the path tells them apart. */
function ruleAt(id: string, letters: string, path = ""): string {
  if (!letters.includes("inputtag")) return id;
  if (id === "field-type" && /\.content\.\d+$/.test(path)) return "block-type-unknown";
  return id === "field-type" && letters.includes("inputtagfunction") ? "tool-openai-shape" : id;
}

function lettersOf(text: string): string {
  return text.replace(/[^a-z]+/gi, "").toLowerCase();
}

/** How many of a wording's letters the text has, less a little for those that it lacks. */
function score(template: string, letters: string, path: string | undefined): number {
  const clauses = template
    .replace(PLACEHOLDER, "\n")
    .split(/\n|[.:;,] /)
    .map(lettersOf);
  const found = clauses.map((clause) => {
    if (letters.includes(clause)) return clause.length;
    return letters.includes(clause.slice(0, ENOUGH)) || letters.includes(clause.slice(-ENOUGH)) ? ENOUGH : 0;
  });
  // The name of a field or a header is also in any request that uses it, so alone it tells nothing.
  const name = lettersOf(/^[\w.{}-]+(?=: )/.exec(template)?.[0].replace(PLACEHOLDER, "") ?? "");
  if (!found.some((length, i) => length >= TELLING && !name.includes(clauses[i] ?? ""))) return 0;
  const matched = found.reduce((sum, length) => sum + length, 0);
  const lacking = clauses.join("").length - matched;
  return matched - lacking / 100 - (path && !fitsPath(template, path) ? TELLING - 1 : 0);
}

function fitsPath(template: string, path: string): boolean {
  const prefix = /^[\w.{}]+(?=:)/.exec(template)?.[0];
  if (!prefix || prefix.includes("{path}")) return true;
  return new RegExp(`^${prefix.replace(PLACEHOLDER, "\\w+")}$`).test(path);
}
