import { tooDeep } from "../depth.ts";
import { type Span, sliceOf, type Token, tokenAt } from "../tokens.ts";
import { jsonPieces, type Piece, UNSET } from "./to-json.ts";

export type Syntax = "json" | "javascript" | "python";

/** Reads a JavaScript literal or a Python repr. Where it is not well formed this gives nothing, and `problemIn` says why. */
export function readLiteral(text: string): { value: unknown; syntax: Syntax } | undefined {
  const unset: unknown = JSON.parse(UNSET);
  const dropUnset = (_key: string, item: unknown) => (item === unset ? undefined : item);
  try {
    const { json, python } = respelled(text);
    const value: unknown = JSON.parse(json, json.includes(UNSET) ? dropUnset : undefined);
    return { value, syntax: python ? "python" : "javascript" };
  } catch {
    return undefined;
  }
}

/** The literal as JSON, and a way back from a place in that to the literal's own piece. */
export function respelled(text: string) {
  const python = isPython(text);
  function pieceAt(place: number): Span {
    let offset = 0;
    for (const piece of jsonPieces(text, python)) {
      offset += spaced(text, piece).length;
      if (offset > place) return { start: piece.start, end: piece.end };
    }
    return { start: 0, end: text.length };
  }
  return { python, pieceAt, json: Array.from(jsonPieces(text, python), (piece) => spaced(text, piece)).join("") };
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
