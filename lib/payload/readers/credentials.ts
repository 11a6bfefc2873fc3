import { applyTextEdits } from "../splice.ts";
import type { Span } from "../tokens.ts";

/** In each pattern, the last group is the secret and runs to the end of the match. */
const ANYWHERE = [
  /(sk-ant-[\w-]{4,})/g,
  /(?:authorization_token|api[-_]?key)\\?["']?\s*[:=]\s*\\?["']([^\s"'\\$^][^\s"'\\^]*)/gi,
];

/** These would also match a conversation's own words, so they apply only outside the body. */
const AROUND_THE_BODY = [
  /(?:cookie["']?:|authorization: *AWS\S*)[ \t]*["']?([^"'”’\r\n$][^"'”’\r\n]*)/gi,
  /\s(?:-[ubU]|--(?:user|proxy-user|cookie|oauth2-bearer)[= ])[ \t]*(?:\^?["'“‘]([^"'”’\r\n$][^"'”’\r\n^]*)|([^\s"'$^]+))/g,
  /:\/\/([^\s/@"']{1,500})(?=@)/g,
  /(?:[-_?&]key|apikey|authorization|[-_]auth|token|secret|password)["']?[ \t]*[:=](?:[ \t"'^]|(?:bearer|basic|token) ){0,20}(?!(?:bearer|basic|token) |os\.|process\.)([^\s"'”’\\$^&,;(){}[\]<>]+)/gi,
];

function credentialSpans(input: string, body: Span | undefined): Span[] {
  const found = (text: string, offset: number, patterns: RegExp[]) =>
    patterns.flatMap((pattern) =>
      Array.from(text.matchAll(pattern), (match) => {
        const end = offset + match.index + match[0].length;
        return { start: end - (match.findLast(Boolean)?.length ?? 0), end };
      }),
    );
  const { start, end } = body ?? { start: 0, end: 0 };
  const spans = [
    ...found(input, 0, ANYWHERE),
    ...found(input.slice(0, start), 0, AROUND_THE_BODY),
    ...found(input.slice(end), end, AROUND_THE_BODY),
  ];
  const merged: Span[] = [];
  for (const span of spans.sort((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && span.start <= last.end) last.end = Math.max(last.end, span.end);
    else merged.push(span);
  }
  return merged;
}

/** The input with stars over its credentials. It keeps its length, so spans still fit. */
export function maskCredentials(input: string, body: Span | undefined): string {
  const edits = credentialSpans(input, body).map((span) => ({ ...span, text: "*".repeat(span.end - span.start) }));
  return applyTextEdits(input, edits);
}

/** For words that come from inside a request. */
export function maskKeys(text: string): string {
  return maskCredentials(text, { start: 0, end: text.length });
}

/** The input with placeholders for its credentials. With `keepBody`, the request itself is not touched. */
export function replaceCredentials(input: string, body: Span | undefined, keepBody: boolean): string {
  const edits = credentialSpans(input, body)
    .filter(({ start }) => !(keepBody && body && start >= body.start && start < body.end))
    .map((span) => {
      const isApiKey = /x-api-key:\s*$/i.test(input.slice(Math.max(0, span.start - 20), span.start));
      return { ...span, text: isApiKey ? "$ANTHROPIC_API_KEY" : "REDACTED" };
    });
  return applyTextEdits(input, edits);
}
