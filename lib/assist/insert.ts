import { cursorAt } from "../payload/cursor.ts";
import { formatPayload } from "../payload/format.ts";
import { parsePayload } from "../payload/parse.ts";
import { locator } from "../payload/spans.ts";
import { indentAt } from "../payload/style.ts";
import type { Span } from "../payload/tokens.ts";
import type { Edited } from "./structure.ts";

const BLANK = /^(TODO\b.*|\.{3}|…|)$/s;

/** Writes `words` at the caret, escaped to fit: into the string that is there, or as a new one. It builds no block. */
export function insertWords(text: string, selection: Span, words: string): Edited {
  const escaped = JSON.stringify(words).slice(1, -1);
  const string = stringAround(text, selection);
  const wordsEnd = string ? undefined : endOfOwnWords(text, selection.start);
  if (wordsEnd) return insertWords(text, { start: wordsEnd, end: wordsEnd }, words);
  if (!string) return replace(text, selection, `"${escaped}"`);
  const fitted = text[string.start] === "'" ? escaped.replaceAll("'", "\\'") : escaped;
  const inside = { start: string.start + 1, end: string.end - 1 };
  if (BLANK.test(text.slice(inside.start, inside.end))) return replace(text, inside, fitted);
  const clamp = (offset: number) =>
    outsideEscape(text, inside.start, Math.min(Math.max(offset, inside.start), inside.end));
  return replace(text, { start: clamp(selection.start), end: clamp(selection.end) }, fitted);
}

/** Writes a value at the caret, in place of the string there, with the commas that it needs in a list. */
export function insertValue(text: string, selection: Span, value: unknown): Edited {
  const span = stringAround(text, selection) ?? selection;
  const written = formatPayload(value).replaceAll("\n", `\n${indentAt(text, span.start)}`);
  const before = /[}\]]$/.test(text.slice(0, span.start).trimEnd()) ? ", " : "";
  const after = text.slice(span.end).trimStart().startsWith("{") ? "," : "";
  return replace(text, span, before + written + after);
}

function stringAround(text: string, selection: Span): Span | undefined {
  const { span, position } = cursorAt(text, selection.start);
  if (position === "key") return undefined;
  const quote = text[span.start];
  const closed = span.end - span.start > 1 && text[span.end - 1] === quote;
  const wholly = selection.start === span.start && selection.end === span.end;
  return (quote === '"' || quote === "'") && closed && selection.end <= span.end && !wholly ? span : undefined;
}

/** Between a block's fields a string has no place, so the words go to the end of its own text. */
function endOfOwnWords(text: string, caret: number): number | undefined {
  const { position, objects } = cursorAt(text, caret);
  const owner = objects.at(-1);
  const key = ["text", "content"].find((name) => owner?.strings.has(name));
  if (position === "value" || position === "item" || !owner || !key || !parsePayload(text).ok) return undefined;
  return locator(text)([...owner.path, key]).end - 1;
}

/** A caret between a backslash and its letter moves past the letter. */
function outsideEscape(text: string, from: number, offset: number): number {
  let at = from;
  while (at < offset) at += text[at] === "\\" ? (text[at + 1] === "u" ? 6 : 2) : 1;
  return at;
}

function replace(text: string, { start, end }: Span, written: string): Edited {
  return { text: text.slice(0, start) + written + text.slice(end), caret: start + written.length };
}
