import { type Excerpt, excerptsOf } from "../assist/difference.ts";
import { linesOf, type Mark } from "../assist/marks.ts";
import { isRecord } from "../checker/json.ts";
import type { PrefixDifference } from "../checker/types.ts";
import { toCurl, toJson } from "../diagnose/copy.ts";
import { diagnosisOf } from "../diagnose/diagnose.ts";
import { examine } from "../diagnose/examine.ts";
import type { Diagnosis, RequestDiagnosis } from "../diagnose/types.ts";
import { maskKeys } from "../payload/readers/credentials.ts";
import { isLarge } from "../payload/size.ts";
import type { Span } from "../payload/tokens.ts";
import { clip } from "../text/clip.ts";
import { type Input, optionsOf, type Side } from "./input.ts";
import { scrubInput } from "./scrub.ts";

const MAX_SHOWN = 2000;
const MAX_RELATED = 5;
const MARKED_LINES = 12;
const EXCERPT_CONTEXT = 60;
const EXCERPT_LENGTH = 200;
/** Longer than any key, so that an excerpt never starts in the middle of one unmasked. */
const KEY_LENGTH = 400;

/** What the playground draws. It stays small, however large the request. */
export interface Report {
  /** Present if the input held credentials. The report is about this in its place. */
  scrubbed?: Input;
  empty: boolean;
  /** Its repairs come without their edits. */
  diagnosis: Diagnosis;
  marks: Record<Side, Mark[]>;
  /** The source of each finding, or of the problem, where the text is too large for an editor. */
  excerpts: Excerpt[];
  /** The beta headers that the text itself sends, if it says. */
  betasInText: string[] | null;
  /** Ready for the clipboard, which cannot wait. Absent for a large text. */
  copies?: { json: string; curl: string };
  /** What may outlive a reload: no large text, and no key, even inside the request. */
  kept: Input;
}

export function reportOn(given: Input): Report {
  const input = scrubInput(given, { keepBody: true });
  const options = optionsOf(input);
  const examined = examine(input.text, options);
  const diagnosis = lighten(diagnosisOf(input.text, examined, options));
  const side = diagnosis.kind === "unreadable" && diagnosis.text === "previous" ? "previous" : "text";
  const source = input[side];
  const small = (text: string) => (isLarge(text) ? "" : text);
  const [json, curl] = [toJson, toCurl].map((copy) =>
    copy(small(input.text), { ...options, previous: small(input.previous) }),
  );
  return {
    ...((input.text !== given.text || input.previous !== given.previous) && { scrubbed: input }),
    empty: !input.text.trim(),
    diagnosis,
    marks: { text: [], previous: [], [side]: isLarge(source) ? [] : marksOf(diagnosis, source) },
    excerpts: isLarge(source) ? faultsOf(diagnosis).map(({ span }) => excerptAt(source, span)) : [],
    betasInText: examined.kind === "request" ? shortened(examined.reading.betas?.slice(0, 50) ?? null) : null,
    ...(json && curl && { copies: { json, curl } }),
    kept: scrubInput({ ...input, text: small(input.text), previous: small(input.previous) }),
  };
}

function faultsOf(diagnosis: Diagnosis) {
  if (diagnosis.kind === "request") return diagnosis.verdict.findings;
  return diagnosis.kind === "error" ? [] : [{ ...diagnosis.problem, severity: "error", relatedSpans: [] }];
}

function marksOf(diagnosis: Diagnosis, text: string): Mark[] {
  const faults = faultsOf(diagnosis).filter(({ severity }) => severity !== "info");
  const marks: Mark[] = [
    ...faults.map(({ span, severity, message }): Mark => {
      return { span, message, tone: severity === "error" ? "rejected" : "missed" };
    }),
    ...faults.flatMap(({ relatedSpans }) => relatedSpans.map((span): Mark => ({ span, tone: "partner" }))),
  ];
  return marks.flatMap((mark) =>
    linesOf(text, mark.span)
      .slice(0, MARKED_LINES)
      .map((span) => ({ ...mark, span })),
  );
}

function excerptAt(text: string, { start, end }: Span): Excerpt {
  const from = Math.max(0, start - EXCERPT_CONTEXT - KEY_LENGTH);
  const masked = maskKeys(text.slice(from, start + EXCERPT_LENGTH + EXCERPT_CONTEXT));
  const piece = (first: number, last: number) =>
    masked.slice(Math.max(0, first - from), last - from).replace(/\s+/g, " ");
  const stop = Math.min(end, start + EXCERPT_LENGTH);
  return {
    lead: piece(start - EXCERPT_CONTEXT, start),
    changed: piece(start, stop),
    trail: stop < end ? "…" : piece(stop, stop + EXCERPT_CONTEXT),
  };
}

/** Leaves out what grows with the request and is never drawn. */
function lighten(diagnosis: Diagnosis): Diagnosis {
  if (diagnosis.kind !== "request") return shortened(diagnosis);
  const { verdict, repairs } = diagnosis;
  return shortened<RequestDiagnosis>({
    ...diagnosis,
    repairs: repairs.map((repair) => ({ ...repair, edits: [] })),
    verdict: {
      ...verdict,
      findings: verdict.findings.map((finding) => ({
        ...finding,
        related: finding.related.slice(0, MAX_RELATED),
        relatedSpans: finding.relatedSpans.slice(0, MAX_RELATED),
      })),
      // Only a difference needs the state of each thinking block.
      thinking: verdict.difference && verdict.thinking,
      difference: verdict.difference && narrowed(verdict.difference),
    },
  });
}

function narrowed({ at, before, after }: PrefixDifference): PrefixDifference {
  const masked = (value: unknown) => maskKeys(typeof value === "string" ? value : (JSON.stringify(value) ?? ""));
  const sides = excerptsOf(masked(before), masked(after));
  const joined = ({ lead, changed, trail }: Excerpt) => lead + changed + trail;
  return { at, before: joined(sides.before), after: joined(sides.after) };
}

/** Any string of a diagnosis may quote the request, at any length and with a key in it. */
export function shortened<Value>(value: Value): Value {
  const shorten = (part: unknown): unknown => {
    if (typeof part === "string") return maskKeys(clip(part, MAX_SHOWN));
    if (Array.isArray(part)) return part.map(shorten);
    return isRecord(part) ? Object.fromEntries(Object.entries(part).map(([key, item]) => [key, shorten(item)])) : part;
  };
  return shorten(value) as Value;
}
