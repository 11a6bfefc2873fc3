import type { TextEdit } from "../splice.ts";
import { type Span, sliceOf } from "../tokens.ts";
import { shellQuote } from "./quoting.ts";
import type { Command } from "./shell.ts";
import type { Source } from "./source.ts";
import { Unreadable } from "./unreadable.ts";
import type { Word } from "./word.ts";

/** The two headers that bear on a verdict. No other header is kept. */
export interface Headers {
  /** `null` where the shell would fill the header in. */
  betas: string[] | null;
  version?: string;
  /** The edit to the command that sends these beta values too. */
  addBetas(betas: string[]): TextEdit;
}

const DATA = /^(?:-[sSLkvifN]*d|--(?:data(?:-raw|-binary|-ascii)?|json)(?:=|$))/;
const HEADER = /^(?:-[sSLkvifN]*H|--header(?:=|$))/;

/** An option, and its argument: the rest of the same word from `offset`, or the next word. */
interface Argument {
  option: Word;
  word: Word;
  offset: number;
  text: string;
}

export function splitBetas(header: string): string[] {
  return header.split(/[\s,]+/).filter(Boolean);
}

/** Gives nothing for a command that sends no body. */
export function readCurl(input: string, command: Command): { source: Source; headers: Headers } | undefined {
  const [data, second] = argumentsOf(command.words, DATA);
  const [first, piped] = command.words;
  const stdin = command.stdin ?? (first?.text === "curl" ? undefined : piped);
  if (!data) return undefined;
  if (second) throw new Unreadable("This command has a second body. Keep one.", second.option.span);

  const body = /^@(?:-|\/dev\/stdin)$/.test(data.text) ? stdin && { word: stdin, offset: 0 } : data;
  if (!body || body.word.text.startsWith("@", body.offset)) {
    throw new Unreadable(
      "This command takes its body from a file. Check that file, or paste its text here.",
      data.word.span,
    );
  }
  const { word, offset } = body;
  if (word.expansion) {
    const message = `The shell fills in \`${sliceOf(input, word.expansion)}\` here, so the body is not known. Put the text in its place.`;
    throw new Unreadable(message, word.expansion);
  }
  const apostrophe = command.words.some(({ unclosed }) => unclosed) && /\w'[a-z]/.exec(sliceOf(input, word.span));
  if (apostrophe && !word.text.trimEnd().endsWith("}")) {
    const start = word.span.start + apostrophe.index + 1;
    throw new Unreadable("This apostrophe ends the shell's quotes early. Write it as `'\\''`.", {
      start,
      end: start + 1,
    });
  }
  return { source: from(word, offset), headers: headersOf(command.words, data.option) };
}

function argumentsOf(words: Word[], pattern: RegExp): Argument[] {
  return words.flatMap((option, i) => {
    const name = pattern.exec(option.text)?.[0];
    const [word, offset] = name === option.text ? [words[i + 1], 0] : [option, name?.length ?? 0];
    return name && word ? [{ option, word, offset, text: word.text.slice(offset) }] : [];
  });
}

function headersOf(words: Word[], dataOption: Word): Headers {
  const headers = argumentsOf(words, HEADER);
  const named = (name: string) => headers.filter(({ text }) => text.toLowerCase().split(":", 1)[0]?.trim() === name);
  const textOf = ({ text }: Argument) => text.slice(text.indexOf(":") + 1).trim();
  const betas = named("anthropic-beta");
  const version = named("anthropic-version").find(({ word }) => !word.expansion);
  const isUnknown = betas.some(({ word }) => word.expansion) || headers.some(({ text }) => /^[@$]/.test(text));
  return {
    betas: isUnknown ? null : betas.flatMap((header) => splitBetas(textOf(header))),
    version: version && textOf(version),
    addBetas(added) {
      const header = betas.findLast(textOf)?.word;
      const end = header?.text.trimEnd().length ?? 0;
      if (header) return header.editInInput({ start: end, end, text: `,${added.join(",")}` });
      const { start } = dataOption.span;
      const line = `anthropic-beta: ${added.join(",")}`;
      // Double quotes mean the same in sh, cmd and PowerShell.
      return { start, end: start, text: `-H ${/^[\w:, -]+$/.test(line) ? `"${line}"` : shellQuote(line)} ` };
    },
  };
}

function from(word: Word, offset: number): Source {
  const shift = <Part extends Span>(part: Part) => ({ ...part, start: part.start + offset, end: part.end + offset });
  return {
    text: word.text.slice(offset),
    span: word.span,
    spanInInput: (span) => word.spanInInput(shift(span)),
    editInInput: (edit) => word.editInInput(shift(edit)),
  };
}
