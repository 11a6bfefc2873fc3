import { tooDeep } from "./depth.ts";
import { readLiteral, strictJson } from "./readers/literal.ts";
import { Unreadable } from "./readers/unreadable.ts";
import type { Problem } from "./syntax-errors.ts";

export type { Problem } from "./syntax-errors.ts";
export type { Span } from "./tokens.ts";

export type Parsed = { ok: true; value: unknown } | { ok: false; problem: Problem };

/** Reads what is in an editor: JSON, or a literal with bare keys, single quotes, comments and trailing commas. */
export function parsePayload(text: string): Parsed {
  const json = strictJson(text);
  if (json !== undefined) return { ok: true, value: json };
  const problem = tooDeep(text);
  if (problem) return { ok: false, problem };
  try {
    return { ok: true, value: readLiteral(text).value };
  } catch (error) {
    if (error instanceof Unreadable) return { ok: false, problem: { message: error.message, span: error.span } };
    throw error;
  }
}
