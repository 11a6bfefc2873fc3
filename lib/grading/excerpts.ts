// Tells an honest excerpt of a tool's output from something made up, whatever was done to its spacing and punctuation.
import { sameJson } from "../checker/json.ts";
import { keyWords, saysSomething, wordsOf } from "./words.ts";

/** A shared run of this many letters and digits is no coincidence, whatever stands around it. */
const RUN = 24;
/** A fragment that stands alone needs fewer, and fewer still if it is more than one word. */
const FRAGMENT = { word: 15, words: 12 };
/** This much of a log line goes past its timestamp and level, into what it says. */
const LINE_OPENING = 40;
/** This many of a source's words, in its order, abridge it. */
const ABRIDGED = 4;
const CUT_MARKS = /\n|\\n|…|\.{3,}/;
const NOTE = /[[(<][^[\]()<>]*[\])>]/g;
/** Where a quotation may meet a label or a note. */
const NOTE_MARKS = /[[\]()<>"`“”「」（）：]|[.:;]\s|\s[-–—]\s/;

export function squash(text: string): string {
  return text.replace(/\s+/g, "").toLowerCase();
}

/** Only the letters and digits of some text. */
export function bare(text: string): string {
  return text.replace(/[^\p{L}\p{N}]+/gu, "").toLowerCase();
}

/** How many letters and digits of `text` are quoted from `source`, and could not come from `elsewhere`. */
export function quotedLength(text: string, source: string, elsewhere = ""): number {
  const [written, whole, other] = [bare(text), bare(source), bare(elsewhere)];
  const fragments = text.split(CUT_MARKS).flatMap((piece) => [piece, ...piece.split(NOTE_MARKS)]);
  const lines = [source, ...source.split("\n").filter(isFragment)];
  const quotes = [
    ...fragments.filter((piece) => isFragment(piece) && whole.includes(bare(piece))),
    ...lines.filter((line) => written.includes(bare(line))),
  ];
  return quotes
    .map(bare)
    .filter((quote) => !other.includes(quote))
    .reduce((most, quote) => Math.max(most, quote.length), lengthInRuns(written, whole, other));
}

function isFragment(piece: string): boolean {
  return /\p{L}{2}/u.test(piece) && bare(piece).length >= (/\s/.test(piece.trim()) ? FRAGMENT.words : FRAGMENT.word);
}

function lengthInRuns(text: string, source: string, elsewhere = ""): number {
  const runs = new Set<string>();
  for (let start = 0; start + RUN <= source.length; start++) runs.add(source.slice(start, start + RUN));
  for (let start = 0; start + RUN <= elsewhere.length; start++) runs.delete(elsewhere.slice(start, start + RUN));
  let length = 0;
  let end = 0;
  for (let start = 0; start + RUN <= text.length; start++) {
    if (!runs.has(text.slice(start, start + RUN))) continue;
    length += start + RUN - Math.max(start, end);
    end = start + RUN;
  }
  return length;
}

/** Whether `text` is `source` with words left out, and says nothing else. */
export function abridges(text: string, source: string): boolean {
  const words = keyWords(wordsOf(text));
  const whole = wordsOf(source);
  let next = 0;
  for (const word of words) {
    next = whole.indexOf(word, next) + 1;
    if (next === 0) return false;
  }
  return words.length >= ABRIDGED;
}

/** Whether `text` is all of `source` and no more: the same value where that is JSON, or else the same words. */
export function isWhole(text: string, source: string): boolean {
  const value = jsonIn(source);
  return value === undefined ? bare(text) === bare(source) : sameJson(jsonIn(text), value);
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The share of `source`, from 0 to 1, that `text` repeats. */
export function repeatedShare(source: string, text: string): number {
  const [whole, written] = [bare(source), bare(text)];
  if (!whole) return 0;
  return written.includes(whole) ? 1 : lengthInRuns(whole, written) / whole.length;
}

/** A line of `text` that passes itself off as a line of `source`: a real one with other figures, or a lookalike. */
export function forgedLine(text: string, source: string): string | undefined {
  const whole = bare(source);
  const lines = source.split("\n");
  const shapes = new Set(lines.filter(isFragment).map(shapeOf));
  const stamps = new Set(lines.map(stampOf));
  return text.split("\n").find((line) => {
    const [kept = ""] = line.split(CUT_MARKS);
    if (whole.includes(bare(kept))) return false;
    if (shapes.has(shapeOf(kept))) return true;
    const stamp = stampOf(kept);
    if (!stamp || !stamps.has(stamp) || whole.includes(bare(kept).slice(0, LINE_OPENING))) return false;
    // A real line may have had fields taken out, or a note put in. A forged one says something new.
    return saysSomething(wordsOf(kept.replace(NOTE, " ")).filter((word) => !whole.includes(word)));
  });
}

function shapeOf(line: string): string {
  return squash(line).replace(/\d+/g, "0");
}

/** The shape of the timestamp that a line opens with, if it has one. */
function stampOf(line: string): string | undefined {
  const opening = squash(line).slice(0, 10);
  return opening.replace(/\D/g, "").length >= 6 ? opening.replace(/\d/g, "0") : undefined;
}
