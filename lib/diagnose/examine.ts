import { historyOf } from "../checker/history.ts";
import { checkRequest } from "../checker/index.ts";
import type { Verdict } from "../checker/types.ts";
import { Layout } from "../payload/layout.ts";
import { type Reading, readInput } from "../payload/read.ts";
import { positioner } from "../payload/spans.ts";
import type { Problem } from "../payload/syntax-errors.ts";
import type { Span } from "../payload/tokens.ts";
import { explainError } from "./explain-error.ts";
import type { DiagnoseOptions, ErrorDiagnosis, Unreadable } from "./types.ts";

/** What stands in for the fields that a bare array or a single message lacks. */
const FILLED_IN = { model: "claude-opus-5-6", max_tokens: 1024 };

export interface Examined {
  kind: "request";
  reading: Reading;
  /** The request that was judged, with whatever was filled in. */
  body: Record<string, unknown>;
  betas: string[] | null;
  verdict: Verdict;
  notes: string[];
  /** Made on first use, since a request without faults needs no positions. */
  layout(): Layout;
}

/** Reads a text and judges the request in it: the step that the playground, the command and the repairs share. */
export function examine(text: string, options: DiagnoseOptions): Examined | ErrorDiagnosis | Unreadable {
  const read = readInput(text);
  if (!read.ok) return errorBeside(text, read.problem, read.request) ?? unreadable("request", text, read.problem);
  const before = options.previous?.trim() ? readInput(options.previous) : undefined;
  if (before && !before.ok) return unreadable("previous", options.previous ?? "", before.problem);

  const { reading } = read;
  const previous = before?.reading;
  const excuse = excused(reading, text);
  const body = { ...completed(reading, previous), ...excuse?.fields, ...(options.model && { model: options.model }) };
  const betas =
    reading.betas || options.betas ? [...new Set([...(reading.betas ?? []), ...(options.betas ?? [])])] : null;
  const history =
    previous &&
    historyOf(
      { ...completed(previous, { ...reading, body }), ...excused(previous, options.previous ?? "")?.fields },
      body,
    );
  const verdict = checkRequest(body, { betas, version: reading.headers?.version, history });

  let layout: Layout | undefined;
  const notes = notesOn(text, reading, body, previous).concat(excuse?.note ?? []);
  return {
    kind: "request",
    reading,
    body,
    betas,
    verdict,
    notes,
    layout: () => (layout ??= new Layout(reading.source.text)),
  };
}

/** A traceback quotes the call, and an SDK's exception an abridged body. The error beside them can still be explained. */
function errorBeside(text: string, problem: Problem, request: Span | undefined): ErrorDiagnosis | undefined {
  if (!request) return explainError(text);
  const error = explainError(textAround(text, request));
  if (!error) return undefined;
  const unread = `The request is not judged. Line ${positioner(text)(problem.span.start).line}: ${problem.message}`;
  return { ...error, note: [error.note, unread].filter(Boolean).join(" ") };
}

function textAround(text: string, { start, end }: Span): string {
  return text.slice(0, start) + text.slice(end);
}

/** What the body rightly lacks, because it goes to a cloud platform or is only to be counted. */
function excused({ body, source }: Reading, text: string): { fields: object; note: string } | undefined {
  if (/^(?:bedrock|vertex)-/.test(String(body.anthropic_version))) {
    const note =
      "Read as a body for Bedrock or Vertex AI, whose model is in the URL, and judged by the Claude API's rules.";
    const fields = { model: body.model ?? FILLED_IN.model, anthropic_version: undefined, anthropic_beta: undefined };
    return { fields, note };
  }
  if (body.max_tokens !== undefined || !/messages[./]count_?tokens/i.test(textAround(text, source.span)))
    return undefined;
  return {
    fields: { max_tokens: FILLED_IN.max_tokens },
    note: "A token count takes no `max_tokens`, so one was filled in.",
  };
}

/** A bare form borrows the other request's fields, so that their absence is not taken for a change. */
function completed({ form, body }: Reading, other: Reading | undefined): Record<string, unknown> {
  return form === "body" ? body : { ...FILLED_IN, ...other?.body, ...body };
}

function notesOn(
  text: string,
  reading: Reading,
  body: Record<string, unknown>,
  previous: Reading | undefined,
): string[] {
  const notes: string[] = [];
  const { span } = reading.source;
  const around = textAround(text, span);
  if (!reading.headers && /\p{L}/u.test(around.replace(/(?:```|~~~|\/\/|#).*/g, ""))) {
    notes.push(
      `Read the request that starts on line ${positioner(text)(span.start).line}, and passed over the text around it.`,
    );
  }
  if (reading.betaHeader) notes.push("The `anthropic-beta` header beside it was taken into account.");
  if (reading.headers && !/anthropic-version/i.test(around)) {
    notes.push(
      "The command shows no `anthropic-version` header, so one is assumed. The API refuses a request without it.",
    );
  }
  if (reading.syntax === "javascript" && /^[[{\s]*"/.test(reading.source.text)) {
    notes.push("This is not strict JSON, so it was read as a JavaScript literal. Sent as it is, it would be refused.");
  }
  if (reading.form !== "body") {
    const what = reading.form === "message" ? "the only message" : "a bare `messages` array";
    const rest = previous?.form === "body" ? "the previous request's other fields" : "no `system` or `tools`";
    notes.push(
      `Read as ${what}. Filled in \`model\` (${body.model}) and \`max_tokens\` (${body.max_tokens}), with ${rest}.`,
    );
  } else if (reading.body.model !== body.model) {
    notes.push(`Judged for \`${body.model}\`${reading.body.model ? ", whatever the request's own `model` says" : ""}.`);
  }
  if (previous && previous.form !== "body" && reading.form === "body") {
    notes.push("The previous request has only messages, so its `system` and `tools` are taken to be the same.");
  }
  return notes;
}

function unreadable(which: Unreadable["text"], text: string, problem: Problem): Unreadable {
  return { kind: "unreadable", text: which, problem: { ...problem, ...positioner(text)(problem.span.start) } };
}
