import { readInput } from "../payload/read.ts";
import { replaceCredentials } from "../payload/readers/credentials.ts";
import type { Span } from "../payload/tokens.ts";
import type { Input } from "./input.ts";

const FIRST_FIELD = /\b(?:model|max_tokens|messages|system|tools|role)[\\^"'”’]{0,4} ?[:=]/;

/** Half-typed text cannot be read, yet a conversation's own "password: …" must not be taken for a header. */
function likelyBody(text: string): Span | undefined {
  const start = text.search(FIRST_FIELD);
  return start < 0 ? undefined : { start, end: Math.max(start, text.lastIndexOf("}"), text.lastIndexOf("]")) };
}

/** The text with placeholders for its credentials. With `keepBody`, the request itself stays as it is. */
export function scrub(text: string, { keepBody = false } = {}): string {
  const read = readInput(text);
  return replaceCredentials(text, read.ok ? read.reading.source.span : likelyBody(text), keepBody);
}

export function scrubInput(input: Input, options?: { keepBody: boolean }): Input {
  return { ...input, text: scrub(input.text, options), previous: scrub(input.previous, options) };
}
