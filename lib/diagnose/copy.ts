import { VERSIONS } from "../checker/betas.ts";
import { readInput } from "../payload/read.ts";
import { replaceCredentials } from "../payload/readers/credentials.ts";
import { shellQuote } from "../payload/readers/quoting.ts";
import { applyTextEdits, type TextEdit } from "../payload/splice.ts";
import { sliceOf, tokenAt } from "../payload/tokens.ts";
import { type Examined, examine } from "./examine.ts";
import type { DiagnoseOptions } from "./types.ts";

/** The request in `text` as the JSON body that was judged. Nothing if the text holds no readable request. */
export function toJson(text: string, options: DiagnoseOptions = {}): string | undefined {
  const examined = examine(text, options);
  return examined.kind === "request" ? bodyJson(text, examined, options) : undefined;
}

/** The request in `text` as a curl command for a POSIX shell, which takes the key from the environment. */
export function toCurl(text: string, options: DiagnoseOptions = {}): string | undefined {
  const examined = examine(text, options);
  if (examined.kind !== "request") return undefined;
  return curlCommand(bodyJson(text, examined, options), examined.betas, examined.reading.headers?.version);
}

export function curlCommand(json: string, betas: readonly string[] | null, version: string = VERSIONS[0]): string {
  const headers = [
    "content-type: application/json",
    `anthropic-version: ${version}`,
    ...(betas?.length ? [`anthropic-beta: ${betas.join(",")}`] : []),
  ];
  const flags = [
    '-H "x-api-key: $ANTHROPIC_API_KEY"',
    ...headers.map((header) => `-H ${shellQuote(header.replace(/\p{Cc}/gu, ""))}`),
  ];
  // A here-document has no limit on its length, as an argument has, and no line of this JSON can be its delimiter.
  const data = `--data-binary @- <<'JSON'\n${json}\nJSON`;
  return ["curl https://api.anthropic.com/v1/messages", ...flags, data].join(" \\\n  ");
}

/** A JavaScript number would round a 64-bit id, so long integers make the trip as marked strings. */
function bodyJson(text: string, examined: Examined, options: DiagnoseOptions): string {
  const { source } = examined.reading;
  const edits: TextEdit[] = [];
  for (let token = tokenAt(source.text, 0); token; token = tokenAt(source.text, token.end)) {
    const digits = token.kind === "word" && /^-?\d{16,}$/.exec(sliceOf(source.text, token));
    if (digits) edits.push(source.editInInput({ ...token, text: JSON.stringify(`\0integer${digits}`) }));
  }
  const marked = edits.length > 0 ? examine(applyTextEdits(text, edits), options) : examined;
  const { body } = marked.kind === "request" ? marked : examined;
  return JSON.stringify(body, null, 2).replace(/"\\u0000integer(-?\d+)"/g, "$1");
}

/**
 * The text with placeholders for its credentials, fit to store or share. With `keepBody`, a key inside the request
 * itself stays, so that the request still means what it did.
 */
export function withoutCredentials(text: string, { keepBody = false } = {}): string {
  const read = readInput(text);
  return replaceCredentials(text, read.ok ? read.reading.source.span : undefined, keepBody);
}
