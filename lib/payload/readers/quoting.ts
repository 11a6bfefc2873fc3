import { lastAtOrBefore } from "../spans.ts";
import type { Span } from "../tokens.ts";
import type { Source } from "./source.ts";
import { ESCAPE, escapedCharacter } from "./strings.ts";

/** One way of quoting text on a command line. */
export interface Quoting {
  open: string;
  close: string;
  /** Finds the next `close` or `expansion`, as named groups, or else the next escape. */
  stops: RegExp;
  unescape(sequence: string): string;
  escape(text: string): string;
}

const EXPANSION = /(?<expansion>\$(?:\w[\w:]*|\{[^}\n]{0,99}\}?|\()|`)/.source;
const CONTINUATION = /^[\\^`]\s*\n$/;

const literal = { unescape: (sequence: string) => sequence, escape: (text: string) => text };
const dropBackslash = (sequence: string) => (CONTINUATION.test(sequence) ? "" : sequence.slice(1));

export const shellQuote = (text: string) => `'${SINGLE.escape(text)}'`;

const SINGLE: Quoting = {
  ...literal,
  open: "'",
  close: "'",
  stops: /(?<close>')/g,
  escape: (text) => text.replaceAll("'", "'\\''"),
};

export const QUOTINGS: Quoting[] = [
  SINGLE,
  {
    open: '"',
    close: '"',
    stops: new RegExp(`\\\\(?:["$\`\\\\]|\\r?\\n)|(?<close>")|${EXPANSION}`, "g"),
    unescape: dropBackslash,
    escape: (text) => text.replace(/["$`\\]/g, "\\$&"),
  },
  {
    open: "$'",
    close: "'",
    stops: new RegExp(`${ESCAPE.source}|(?<close>')`, "gs"),
    unescape: (sequence) => escapedCharacter(sequence) ?? sequence,
    escape: (text) => text.replace(/['\\]/g, "\\$&"),
  },
  // A browser's "Copy as cURL (cmd)".
  {
    open: '^"',
    close: '^"',
    stops: /\^?\\\^?["\\]|(?<close>\^")|\^\r?\n\r?\n|\^./g,
    unescape: (sequence) => sequence.slice(-1),
    escape: (text) =>
      text
        .replace(/["\\]/g, "\\$&")
        .replace(/[^\w\s:=+~'/.,?;()*`-]/gu, "^$&")
        .replace(/%/g, "%^")
        .replace(/\r?\n/g, "^$&$&"),
  },
  // A command that a word processor has been over.
  { ...literal, open: "‘", close: "’", stops: /(?<close>[’‘'])(?=\s*(?:$|[\\|]|-+\w|https?:|```))/gm },
  { ...literal, open: "“", close: "”", stops: /(?<close>[”“"])/g },
];

export const UNQUOTED: Quoting = {
  open: "",
  close: "",
  stops: new RegExp(`\\\\\\S|(?<close>(?=[\\s;|&<>'"‘“]|[\\\\^\`]\\s|\\$'|\\^"|$))|${EXPANSION}`, "g"),
  unescape: dropBackslash,
  escape: shellQuote,
};

/** The lines of a here-document. The shell expands them unless the delimiter was quoted. */
export function hereDocument(delimiter: string, expands: boolean): Quoting {
  const close = `(?<close>^[ \\t]*${delimiter}[ \\t]*$)`;
  const quoting = { ...literal, open: "", close: "", stops: new RegExp(close, "gm") };
  if (!expands) return quoting;
  const stops = new RegExp(`\\\\(?:[$\`\\\\]|\\r?\\n)|${close}|${EXPANSION}`, "gm");
  return { ...quoting, stops, unescape: dropBackslash, escape: (text) => text.replace(/[$`\\]/g, "\\$&") };
}

/** A payload that was serialised twice, as it is in many logs. */
export const JSON_STRING: Quoting = {
  open: '"',
  close: '"',
  stops: /\\(?:u[\da-fA-F]{4}|.)|(?<close>")/g,
  unescape: (sequence) => escapedCharacter(sequence) ?? sequence.slice(1),
  escape: (text) => JSON.stringify(text).slice(1, -1),
};

/** Text with its quoting taken off, which remembers where each character came from. */
export class Word implements Source {
  text = "";
  readonly span: Span;
  /** The first thing in it that the shell would fill in. */
  expansion?: Span;
  unclosed = false;
  // Parallel lists, one item for each run of plain text or escape, because a large body has millions.
  readonly #starts: number[] = [];
  readonly #origins: number[] = [];
  readonly #quotings: Quoting[] = [];

  constructor(start: number) {
    this.span = { start, end: start };
  }

  /** Reads one quoted stretch from where the word ends so far. */
  read(input: string, quoting: Quoting): this {
    const { stops } = quoting;
    const parts: string[] = [];
    let length = this.text.length;
    const add = (text: string, origin: number) => {
      this.#starts.push(length);
      this.#origins.push(origin);
      this.#quotings.push(quoting);
      parts.push(text);
      length += text.length;
    };
    let from = this.span.end + quoting.open.length;
    for (let closed = false; !closed; ) {
      stops.lastIndex = from;
      const stop = stops.exec(input);
      add(input.slice(from, stop?.index), from);
      from = stop ? stop.index + stop[0].length : input.length;
      this.unclosed = !stop;
      closed = !stop || stop.groups?.close !== undefined;
      if (stop?.groups?.expansion) this.expansion ??= { start: stop.index, end: from };
      if (stop && !closed) add(stop.groups?.expansion ?? quoting.unescape(stop[0]), stop.index);
    }
    this.text += parts.join("");
    this.span.end = from;
    return this;
  }

  spanInInput({ start, end }: Span): Span {
    return { start: this.#place(start).offset, end: this.#place(end).offset };
  }

  editInInput({ start, end, text }: Span & { text: string }) {
    const [from, to] = [this.#place(start), this.#place(end)];
    const requote = from.quoting === to.quoting ? "" : from.quoting.close + to.quoting.open;
    return { start: from.offset, end: to.offset, text: from.quoting.escape(text) + requote };
  }

  #place(offset: number): { offset: number; quoting: Quoting } {
    const run = lastAtOrBefore(this.#starts, offset);
    const origin = this.#origins[run] ?? this.span.start;
    return { offset: origin + offset - (this.#starts[run] ?? 0), quoting: this.#quotings[run] ?? UNQUOTED };
  }
}
