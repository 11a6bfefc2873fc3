import { visit } from "jsonc-parser";
import { tooDeep } from "../depth.ts";
import { explainSyntax } from "../syntax-errors.ts";
import { sliceOf, type Token, tokenAt } from "../tokens.ts";
import { jsonPieces, type Piece, UNSET } from "./to-json.ts";
import { Unreadable } from "./unreadable.ts";

export type Syntax = "json" | "javascript" | "python";

/** Reads a JavaScript literal or a Python repr, of which JSON is the plainest case. Nothing is mended on the way. */
export function readLiteral(text: string): { value: unknown; syntax: Syntax } {
  const python = isPython(text);
  const pieces = Array.from(jsonPieces(text, python), (piece) => spaced(text, piece));
  const json = pieces.join("");
  const unset: unknown = JSON.parse(UNSET);
  const dropUnset = (_key: string, item: unknown) => (item === unset ? undefined : item);
  try {
    return {
      value: JSON.parse(json, json.includes(UNSET) ? dropUnset : undefined),
      syntax: python ? "python" : "javascript",
    };
  } catch {
    const { message, span } = explainSyntax(json, jsonErrorOffset(json));
    let offset = 0;
    for (const piece of jsonPieces(text, python)) {
      offset += spaced(text, piece).length;
      if (offset > span.start) throw new Unreadable(message, piece);
    }
    throw new Unreadable(message, { start: 0, end: text.length });
  }
}

/** Keeps two values apart, but not a string and a word that touch: that is how an unescaped quote is recognised. */
function spaced(text: string, { json, end }: Piece): string {
  return json.endsWith('"') && /\w/.test(text.charAt(end)) ? json : `${json} `;
}

export function strictJson(text: string): unknown {
  try {
    return /^\s*[[{]/.test(text) && !tooDeep(text) ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** Where strict JSON first goes wrong. `JSON.parse` does not always say, and this parser builds no tree. */
export function jsonErrorOffset(text: string): number {
  let first = text.length;
  try {
    const onError = (_code: unknown, offset: number) => {
      first = offset;
      throw new SyntaxError("Stop at the first error");
    };
    visit(text, { onError }, { disallowComments: true });
  } catch {
    // `first` is set.
  }
  return first;
}

/** Goes by the first token that only one of the languages has, or else by the quotes: a repr's are single. */
function isPython(text: string): boolean {
  let previous: Token | undefined;
  let quote: string | undefined;
  for (let token = tokenAt(text, 0); token; token = tokenAt(text, token.end)) {
    const head = token.kind === "word" ? sliceOf(text, token) : text.slice(token.start, token.start + 3);
    if (/^(?:True$|False$|None$|[#=(]|"""|''')/.test(head)) return true;
    if (/^(?:true$|false$|null$|undefined$|[/`])/.test(head)) return false;
    if (head[0] === ":" && previous?.kind === "word") return false;
    if (token.kind === "string") quote ??= head[0];
    previous = token;
  }
  return quote === "'" || quote === "‘";
}
