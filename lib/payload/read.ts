import { isRecord, listOf } from "../checker/json.ts";
import { MAX_BYTES } from "../checker/rules/limits.ts";
import type { Path } from "../checker/types.ts";
import { jsonErrorOffset, problemIn } from "./problem.ts";
import { betaHeaderAround } from "./readers/beta-header.ts";
import { maskKeys } from "./readers/credentials.ts";
import { splitBetas } from "./readers/curl.ts";
import { type Found, findPayload } from "./readers/find.ts";
import { assertWhole, elided, findStandIn } from "./readers/gaps.ts";
import { readLiteral, type Syntax, strictJson } from "./readers/literal.ts";
import { plainSource } from "./readers/source.ts";
import { Unreadable } from "./readers/unreadable.ts";
import { locator } from "./spans.ts";
import type { Problem } from "./syntax-errors.ts";
import { type Span, sliceOf } from "./tokens.ts";

export const TOO_LARGE =
  "This is over 32 MB, so Midloop does not read it. The API refuses a request of that size too, with a 413.";

/** What the payload is: a whole body, a bare `messages` array, or one message. */
export type Form = "body" | "messages" | "message";

export interface Reading extends Found {
  form: Form;
  syntax: Syntax;
  /** The request as the API would get it. For a bare form, that is only `messages`. */
  body: Record<string, unknown>;
  /** `null` where the text does not say which beta headers are sent. */
  betas: string[] | null;
  /** The value of an `anthropic-beta` header beside the request, other than in a curl command. */
  betaHeader?: Span;
}

/** `request` is where the request that cannot be read lies. It is absent from a text with nothing like one in it. */
export type Read = { ok: true; reading: Reading } | { ok: false; problem: Problem; request?: Span };

const NO_REQUEST =
  "No request was found here. Give a request body, a `messages` array, a curl command, or one of the API's validation errors.";
const REQUEST_KEYS = ["model", "max_tokens", "messages", "system", "tools", "role", "content"];

/** Reads a request in any form that people paste it. Spans are offsets into `input`. */
export function readInput(input: string): Read {
  let request: Span | undefined = { start: 0, end: input.length };
  // A UTF-16 unit takes at most three bytes, so most texts need no counting.
  if (
    input.length > MAX_BYTES ||
    (input.length * 3 > MAX_BYTES && new TextEncoder().encode(input).length > MAX_BYTES)
  ) {
    return { ok: false, problem: { message: TOO_LARGE, span: { start: 0, end: 0 } }, request };
  }
  const start = Math.max(0, input.search(/\S/));
  const whole = { source: plainSource(input, { start, end: input.trimEnd().length }) };
  let found: Found | undefined;
  try {
    const value = strictJson(whole.source.text);
    const isPlain = Array.isArray(value) ? value.some(isMessage) : isMessage(value) || hasKey(value, "messages");
    found = isPlain ? whole : findPayload(input);
    request = found?.source.span;
    // What starts with a bracket may yet be a request, only one without its messages or cut off before them.
    found ??= /^[[{]/.test(input.charAt(start)) ? whole : undefined;
    if (!found) throw new Unreadable(input.trim() ? NO_REQUEST : "There is nothing here yet.", { start, end: start });
    return { ok: true, reading: withHeaderAround(input, readFound(found, isPlain ? value : undefined)) };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    const span = found?.source.spanInInput(error.span) ?? error.span;
    return {
      ok: false,
      problem: colourCodesIn(input) ?? linePrefixIn(input) ?? { message: maskKeys(error.message), span },
      request,
    };
  }
}

/** Where a place in the request is in the payload. Nothing for what a bare form leaves out. */
export function pathInPayload(form: Form, path: Path): Path | undefined {
  const prefix = { body: [], messages: ["messages"], message: ["messages", 0] }[form];
  return prefix.every((step, i) => step === path[i]) ? path.slice(prefix.length) : undefined;
}

function withHeaderAround(input: string, reading: Reading): Reading {
  const betaHeader = !reading.headers && !reading.betas && betaHeaderAround(input, reading.source.span);
  return betaHeader ? { ...reading, betaHeader, betas: splitBetas(sliceOf(input, betaHeader)) } : reading;
}

function colourCodesIn(input: string): Problem | undefined {
  const start = input.indexOf("\x1b[");
  const message =
    "The text holds a terminal's colour codes. Print it again without colour, with `NO_COLOR=1` for example.";
  return start < 0 ? undefined : { message, span: { start, end: start + 2 } };
}

/** A quotation's `>`, or a container's name in a log, on lines that would otherwise start a request. */
function linePrefixIn(input: string): Problem | undefined {
  const match = /^(>|[\w.-]{1,60} +\|).{0,200}[[{]\r?\n\1 +["'{\w]/m.exec(input);
  if (!match?.[1]) return undefined;
  const message = `Each line starts with \`${match[1]}\`, which is no part of the request. Paste the text without it.`;
  return { message, span: { start: match.index, end: match.index + match[1].length } };
}

function readValue(text: string, json: unknown): { value: unknown; syntax: Syntax } {
  if (json !== undefined) return { value: json, syntax: "json" };
  assertWhole(text);
  const literal = readLiteral(text);
  if (literal) return literal;
  const { message, span } = problemIn(text);
  throw new Unreadable(message, span);
}

function readFound(found: Found, parsed: unknown): Reading {
  const { text } = found.source;
  const { value, syntax } = readValue(text, parsed ?? strictJson(text));
  if (found.headers && syntax !== "json") assertStrict(text);
  const form = formOf(value, text, found.headers !== undefined);
  const given =
    form === "body" ? (value as Record<string, unknown>) : { messages: form === "message" ? [value] : value };
  assertOwnFormat(given, text);
  const standIn = findStandIn(given.messages);
  if (standIn) throw elided(standIn.mark, locator(text)(pathInPayload(form, standIn.path) ?? []));
  const sent = found.headers ? { body: given, betas: found.headers.betas } : asSdkSends(given, /^\s*\(/.test(text));
  return { ...found, ...sent, form, syntax };
}

/** A library turns these into a request, so judging them as they stand would blame what is never sent. */
function assertOwnFormat({ messages, modelId }: Record<string, unknown>, text: string): void {
  const isLangChain = !listOf(messages).some(isMessage) && /\b(?:Human|AI)Message\(/.test(text);
  const format = isLangChain ? "LangChain's own" : modelId ? "Bedrock's Converse" : undefined;
  if (!format) return;
  const message = `This is in ${format} format, not that of the Messages API, so Midloop cannot judge it. Give a Messages request, or the error alone.`;
  const start = text.search(/\S/);
  throw new Unreadable(message, { start, end: start + 1 });
}

/** Curly quotes and no-break spaces come from pasting. Any other looseness is in what curl would send. */
function assertStrict(text: string): void {
  const start = /^[[{\s]+[“”]/.test(text) ? text.length : jsonErrorOffset(text.replaceAll("\u00a0", " "));
  if (start === text.length) return;
  const message =
    "This is not strict JSON. curl sends the body as it is, so the API would answer 400 before reading it.";
  throw new Unreadable(message, { start, end: start + 1 });
}

function formOf(value: unknown, text: string, isSentAsItIs: boolean): Form {
  const start = text.search(/\S/);
  const refuse = (message: string) => new Unreadable(message, { start, end: start + 1 });
  if (isSentAsItIs && !isRecord(value)) {
    throw refuse("curl sends this as it is, and the API takes only an object as a body.");
  }
  if (isSentAsItIs || hasKey(value, "messages")) return "body";
  if (hasKey(value, "stop_reason")) {
    throw refuse("This is a response. Give the request that was sent, or is to be sent next.");
  }
  const items: unknown[] = Array.isArray(value) ? value : [value];
  if (items.some(isMessage)) return Array.isArray(value) ? "messages" : "message";
  const belongs = (item: unknown) => !hasKey(item, "type") && REQUEST_KEYS.some((key) => hasKey(item, key));
  if (!items.some(belongs) && Object.keys(value ?? {}).length > 0) throw refuse(NO_REQUEST);
  return Array.isArray(value) ? "messages" : "body";
}

/** An SDK turns `betas` into the header, and Python's takes its own options among the keyword arguments. */
function asSdkSends(given: Record<string, unknown>, isPythonCall: boolean): Pick<Reading, "body" | "betas"> {
  let body = given;
  const headers: unknown[] = [];
  if (isPythonCall) {
    const { extra_headers, extra_body, extra_query: _query, timeout: _timeout, ...rest } = given;
    body = { ...rest, ...(isRecord(extra_body) ? extra_body : {}) };
    if (hasKey(extra_headers, "anthropic-beta")) headers.push(extra_headers["anthropic-beta"]);
  }
  const { betas, ...withoutBetas } = body;
  if ([betas].flat().every((beta) => typeof beta === "string")) {
    body = withoutBetas;
    headers.push(betas);
  }
  return { body, betas: headers.length > 0 ? splitBetas(headers.flat().join(",")) : null };
}

function isMessage(value: unknown): boolean {
  return hasKey(value, "role");
}

function hasKey<Key extends string>(value: unknown, key: Key): value is Record<Key, unknown> {
  return isRecord(value) && Object.hasOwn(value, key);
}
