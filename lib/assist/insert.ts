import { isRecord } from "../checker/json.ts";
import { cursorAt } from "../payload/cursor.ts";
import { formatPayload } from "../payload/format.ts";
import { indentAt } from "../payload/lines.ts";
import { parsePayload } from "../payload/parse.ts";
import { locator } from "../payload/spans.ts";
import type { Span } from "../payload/tokens.ts";
import { addValue, type Edited } from "./structure.ts";

const BLANK = /^(TODO\b.*|\.{3}|…|)$/s;

/** Writes `words` at the caret, escaped to fit: into the string that is there, or as a new one. It builds no block. */
export function insertWords(text: string, selection: Span, words: string): Edited {
  const escaped = JSON.stringify(words).slice(1, -1);
  const string = stringAround(text, selection);
  const own = string || takesValue(text, selection.start) ? undefined : ownWordsAt(text, selection.start);
  if (own) return insertWords(text, { start: own.end, end: own.end }, words);
  if (!string) return replace(text, emptyContentAround(text, selection) ?? selection, `"${escaped}"`);
  const fitted = text[string.start] === "'" ? escaped.replaceAll("'", "\\'") : escaped;
  const inside = insideOf(string);
  if (BLANK.test(text.slice(inside.start, inside.end))) return replace(text, inside, fitted);
  const clamp = (offset: number) =>
    outsideEscape(text, inside.start, Math.min(Math.max(offset, inside.start), inside.end));
  return replace(text, { start: clamp(selection.start), end: clamp(selection.end) }, fitted);
}

/** The words that the item at the caret holds, or else the inside of the string there. */
export function wordsAt(text: string, caret: number): Span | undefined {
  const string = stringAround(text, { start: caret, end: caret });
  return ownWordsAt(text, caret) ?? (string && insideOf(string));
}

/** Writes a value at the caret or in the blank there. Where it would overwrite words or not parse, it goes after the item. */
export function insertValue(text: string, selection: Span, value: unknown): Edited {
  if (typeof value === "string") return insertWords(text, selection, value);
  const string = stringAround(text, selection);
  const written = writeValue(text, string ?? selection, value);
  const overwrites = string && !BLANK.test(text.slice(string.start + 1, string.end - 1));
  const parsed = parsePayload(text);
  if (!parsed.ok || !isRecord(value) || (!overwrites && parsePayload(written.text).ok)) return written;
  return addValue({ text, payload: parsed.value, caret: selection.start }, value);
}

/** With the commas that it needs in a list. */
function writeValue(text: string, span: Span, value: unknown): Edited {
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

const insideOf = ({ start, end }: Span): Span => ({ start: start + 1, end: end - 1 });

/** Elsewhere, as between a block's fields, a new string has no place. */
function takesValue(text: string, caret: number): boolean {
  return ["value", "item"].includes(cursorAt(text, caret).position);
}

function ownWordsAt(text: string, caret: number): Span | undefined {
  const owner = cursorAt(text, caret).objects.at(-1);
  const key = ["text", "content"].find((name) => owner?.strings.has(name));
  return owner && key && parsePayload(text).ok ? insideOf(locator(text)([...owner.path, key])) : undefined;
}

/** A list of blocks cannot hold a string, but an empty one can give way to it. */
function emptyContentAround(text: string, { start, end }: Span): Span | undefined {
  const isEmpty = text[start - 1] === "[" && text[end] === "]" && cursorAt(text, start).path.at(-2) === "content";
  return isEmpty ? { start: start - 1, end: end + 1 } : undefined;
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
