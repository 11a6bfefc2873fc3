import { codeTokenAt, type Span, sliceOf, type Token, tokenAt } from "../tokens.ts";
import { stringValue } from "./strings.ts";
import { Unreadable } from "./unreadable.ts";

/** One piece of JSON, and the stretch of the literal that it stands for. */
export interface Piece extends Span {
  json: string;
}

interface Bracket {
  /** What it is in JSON: a call with keyword arguments is an object, and a tuple is an array. */
  opens: string;
  round: boolean;
  /** The repr of an SDK object, which lists its unset fields as `None`. */
  isModel?: boolean;
}

/** Stands for a value that serialising leaves out, key and all. */
export const UNSET = '"\\u0000unset"';

const CONSTANTS = new Map(
  Object.entries({ true: "true", false: "false", null: "null", True: "true", False: "false", None: "null" }),
);
const BEFORE_VALUE = /^[,:[{]$/;
const STRING_PREFIX = /^(?:[rubf]|[bf]r|r[bf])$/i;
const CLASS_NAME = /^(?:[\w.]*\.)?(?:[A-Z]\w*|dict)$/;

/**
 * Respells a JavaScript or Python literal as JSON, token by token. It checks no grammar: a fault in the literal is
 * the same fault in the JSON, where a JSON parser finds it.
 */
export function* jsonPieces(text: string, python: boolean): Generator<Piece> {
  const brackets: Bracket[] = [];
  let before = "";
  for (let token = codeTokenAt(text, 0); token; ) {
    const piece = respell(text, token, brackets, before, python);
    if (piece.json) {
      before = piece.json;
      yield piece;
    }
    token = codeTokenAt(text, piece.end);
  }
}

function respell(text: string, token: Token, brackets: Bracket[], before: string, python: boolean): Piece {
  const { start, end } = token;
  const bracket = brackets.at(-1);
  const atKey = bracket?.opens === "{" && (before === "{" || before === ",");

  const string = stringPiece(text, token, python);
  if (string) return string;
  const source = sliceOf(text, token);
  switch (token.kind) {
    case "colon":
      return { start, end, json: source === "=" && !bracket?.round ? source : ":" };
    case "comma":
      return { start, end, json: codeTokenAt(text, end)?.kind === "close" && !BEFORE_VALUE.test(before) ? "" : "," };
    case "close":
      brackets.pop();
      return { start, end, json: source === ")" && bracket?.round ? (bracket.opens === "{" ? "}" : "]") : source };
    case "open": {
      const grouped = source === "(" ? groupedString(text, token) : undefined;
      if (grouped) return grouped;
      const opens = source === "(" ? (startsKeywords(text, token) ? "{" : "[") : source;
      brackets.push({ opens, round: source === "(" });
      return { start, end, json: opens };
    }
  }
  const following = codeTokenAt(text, end);
  if (atKey && following?.kind === "colon") return { start, end, json: JSON.stringify(source) };
  if (following && text[following.start] === "(" && CLASS_NAME.test(source) && startsKeywords(text, following)) {
    brackets.push({ opens: "{", round: true, isModel: source !== "dict" });
    return { start, end: following.end, json: "{" };
  }
  if (source === "as" && following && sliceOf(text, following) === "const") {
    return { start, end: following.end, json: "" };
  }
  const isUnset = source === "undefined" || (source === "None" && bracket?.isModel);
  if (isUnset) return { start, end, json: before === ":" ? UNSET : "null" };
  return { start, end, json: scalar(source, token, before) };
}

function scalar(word: string, span: Span, before: string): string {
  const constant = CONSTANTS.get(word);
  if (constant) return constant;
  const number = Number(word.replaceAll("_", ""));
  if (/\d/.test(word) && Number.isFinite(number)) return String(number);
  // Straight after a value it is stray text, such as what follows an unescaped quote.
  if (!BEFORE_VALUE.test(before) && word !== "+") return "?";
  const message = `\`${word.slice(0, 40)}\` is code, not data, so its value is unknown. Write the value in its place; text goes in quotes.`;
  throw new Unreadable(message, span);
}

/** A string with its prefix, and the strings joined to it: by `+`, or in Python by standing next to it. */
function stringPiece(text: string, first: Token, python: boolean): Piece | undefined {
  let piece: Piece | undefined;
  let value = "";
  for (let token: Token | undefined = first; token; ) {
    const prefix = token.kind === "word" && /["']/.test(text.charAt(token.end)) ? sliceOf(text, token) : "";
    const literal = STRING_PREFIX.test(prefix) ? tokenAt(text, token.end) : token;
    if (literal?.kind !== "string") break;
    if (literal.unclosed) {
      return piece ?? { ...literal, json: `"${text.slice(literal.start + 1, literal.end).replace(/["\\]/g, " ")}\n` };
    }
    const next = codeTokenAt(text, literal.end);
    if (piece && next?.kind === "colon") break;
    value += stringValue(text, literal, python, prefix);
    piece = { start: first.start, end: literal.end, json: "" };
    const isPlus = next && text[next.start] === "+";
    token = isPlus ? codeTokenAt(text, next.start + 1) : python ? next : undefined;
  }
  if (piece) piece.json = JSON.stringify(value);
  return piece;
}

/** Python's way to write one long string over several lines: `("one " "two")`. */
function groupedString(text: string, open: Token): Piece | undefined {
  const first = codeTokenAt(text, open.end);
  const string = first && stringPiece(text, first, true);
  const close = string && codeTokenAt(text, string.end);
  return close && text[close.start] === ")" ? { start: open.start, end: close.end, json: string.json } : undefined;
}

function startsKeywords(text: string, open: Token): boolean {
  const name = codeTokenAt(text, open.end);
  return name?.kind === "word" && text[codeTokenAt(text, name.end)?.start ?? -1] === "=";
}
