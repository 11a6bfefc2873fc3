import { readInput } from "../payload/read.ts";
import { replaceCredentials } from "../payload/readers/credentials.ts";
import { shellQuote } from "../payload/readers/quoting.ts";
import { examine } from "./examine.ts";
import type { DiagnoseOptions } from "./types.ts";

/** The request in `text` as the JSON body that was judged. Nothing if the text holds no readable request. */
export function toJson(text: string, options: DiagnoseOptions = {}): string | undefined {
  const examined = examine(text, options);
  return examined.kind === "request" ? JSON.stringify(examined.body, null, 2) : undefined;
}

/** The request in `text` as a curl command for a POSIX shell, which takes the key from the environment. */
export function toCurl(text: string, options: DiagnoseOptions = {}): string | undefined {
  const examined = examine(text, options);
  if (examined.kind !== "request") return undefined;
  const { body, betas, reading } = examined;
  const headers = [
    "content-type: application/json",
    `anthropic-version: ${reading.headers?.version ?? "2023-06-01"}`,
    ...(betas?.length ? [`anthropic-beta: ${betas.join(",")}`] : []),
  ];
  const flags = [
    '-H "x-api-key: $ANTHROPIC_API_KEY"',
    ...headers.map((header) => `-H ${shellQuote(header.replace(/\p{Cc}/gu, ""))}`),
  ];
  // A here-document has no limit on its length, as an argument has, and no line of this JSON can be its delimiter.
  const data = `--data-binary @- <<'JSON'\n${JSON.stringify(body, null, 2)}\nJSON`;
  return ["curl https://api.anthropic.com/v1/messages", ...flags, data].join(" \\\n  ");
}

/**
 * The text with placeholders for its credentials, fit to store or share. With `keepBody`, a key inside the request
 * itself stays, so that the request still means what it did.
 */
export function withoutCredentials(text: string, { keepBody = false } = {}): string {
  const read = readInput(text);
  return replaceCredentials(text, read.ok ? read.reading.source.span : undefined, keepBody);
}
