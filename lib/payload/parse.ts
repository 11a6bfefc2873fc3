import { evaluate, parse } from "@humanwhocodes/momoa";
import { explainSyntax, type Problem } from "./syntax-errors.ts";
import { bracketAt } from "./tokens.ts";

export type { Problem } from "./syntax-errors.ts";
export type { Span } from "./tokens.ts";

export type Parsed = { ok: true; value: unknown } | { ok: false; problem: Problem };

export const MAX_DEPTH = 200;

/** Reads JSON, or a JavaScript-style literal: bare keys, single quotes, comments and trailing commas. */
export function parsePayload(text: string): Parsed {
  const problem = tooDeep(text);
  if (problem) return { ok: false, problem };
  try {
    return { ok: true, value: JSON.parse(text) };
  } catch {
    return parseLiteral(text);
  }
}

function parseLiteral(text: string): Parsed {
  try {
    return { ok: true, value: evaluate(parse(text, { mode: "json5" })) };
  } catch (error) {
    const { offset = text.length } = error as { offset?: number };
    return { ok: false, problem: explainSyntax(text, offset) };
  }
}

export function tooDeep(text: string): Problem | undefined {
  let depth = 0;
  for (let token = bracketAt(text, 0); token; token = bracketAt(text, token.end)) {
    if (token.kind === "close") depth--;
    if (token.kind === "open" && ++depth > MAX_DEPTH) {
      const message = `Brackets are nested more than ${MAX_DEPTH} deep here, which is more than Midloop reads.`;
      return { message, span: { start: token.start, end: token.end } };
    }
  }
  return undefined;
}
