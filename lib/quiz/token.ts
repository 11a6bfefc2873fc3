import { checksum, pack, unpack } from "../share/pack.ts";

// A token is `ML`, a letter for its kind, its version and a hyphen; then its body's length and checksum; then the body,
// which is deflated JSON. All after the hyphen is letters and digits, so no chat reads any of it as formatting, and
// whatever else turns up in it was added on the way.

const KINDS = { quiz: "Q", result: "R" };
const VERSION = "1";
const LENGTH_DIGITS = 3;
const HEADER = LENGTH_DIGITS + 7;
const MAX_BODY = 6000;
const MAX_JSON_BYTES = 16_384;

type TokenKind = keyof typeof KINDS;
export type Fault = "cut-off" | "altered" | "newer";
export type Read<T> = { value: T; fault?: never } | { fault: Fault; value?: never };

export type Found = Read<unknown> & {
  /** Absent where the token has lost its beginning. */
  kind?: TokenKind;
  /** Counted from 1. */
  line: number;
};

/** E-mail may break a line anywhere, and quote the next. */
const MARKER = new RegExp(["(M", "L", "[QR]", String.raw`\d`, "-)"].join(String.raw`[\s>=\p{Cf}]*`), "iu");
const TOKEN_LIKE = /(?<![a-z\d])[a-z\d]{60,}/gi;

export function writeToken(kind: TokenKind, value: unknown): string {
  const body = pack(value);
  return `ML${KINDS[kind]}${VERSION}-${body.length.toString(36).padStart(LENGTH_DIGITS, "0")}${checksum(body)}${body}`;
}

/** Every token in a pasted text, readable or not, in order. */
export function findTokens(pasted: string): Found[] {
  const [before = "", ...parts] = withoutEscapes(pasted).split(MARKER);
  const found = headless(before, "", 1);
  let line = 1 + breaksIn(before);
  for (let index = 0; index < parts.length; index += 2) {
    const [marker = "", rest = ""] = parts.slice(index, index + 2);
    const signs = rest.replace(/[^A-Za-z0-9]/g, "");
    const length = Number.parseInt(signs.slice(0, LENGTH_DIGITS), 36);
    const token = signs.slice(0, HEADER + Math.min(length, MAX_BODY));
    const read = marker.includes(VERSION) ? readBody(token, length) : { fault: "newer" as const };
    found.push({ kind: /q/i.test(marker) ? "quiz" : "result", line, ...read });
    line += breaksIn(marker);
    if (!read.fault) for (const stray of headless(rest, token, line)) found.push(stray);
    line += breaksIn(rest);
  }
  return found;
}

function readBody(token: string, length: number): Read<unknown> {
  const body = token.slice(HEADER);
  if (length > MAX_BODY) return { fault: "altered" };
  if (token.length !== HEADER + length) return { fault: "cut-off" };
  if (checksum(body) !== token.slice(LENGTH_DIGITS, HEADER)) return { fault: "altered" };
  const value = unpack(body, MAX_JSON_BYTES);
  return value === undefined ? { fault: "altered" } : { value };
}

/** Long runs of mixed letters and digits, other than the `token` that the text opens with. */
function headless(text: string, token: string, firstLine: number): Found[] {
  const isStray = (run: string) => /[a-z]/.test(run) && /[A-Z]/.test(run) && !token.includes(run.slice(0, 12));
  const strayLines = text.split("\n").map((line) => line.match(TOKEN_LIKE)?.some(isStray));
  return strayLines.flatMap((stray, index) =>
    stray && !strayLines[index - 1] ? [{ fault: "cut-off" as const, line: firstLine + index }] : [],
  );
}

/** Link scanners and redirects percent-encode a link, some of them twice. Line numbers stay as they were. */
function withoutEscapes(text: string): string {
  return text.replace(/%(?:25)*([\da-f]{2})/gi, (_, hex) =>
    String.fromCharCode(Number.parseInt(hex, 16)).replace(/[^!-~]/, " "),
  );
}

function breaksIn(text: string): number {
  return text.split("\n").length - 1;
}
