import { closeOf, type Entry, Layout } from "../layout.ts";
import { codeTokenAt, sliceOf } from "../tokens.ts";
import { type Headers, readCurl } from "./curl.ts";
import { JSON_STRING } from "./quoting.ts";
import { readCommand } from "./shell.ts";
import { plainSource, type Source } from "./source.ts";
import { Unreadable } from "./unreadable.ts";
import { Word } from "./word.ts";

export interface Found {
  source: Source;
  /** Present for a curl command. */
  headers?: Headers;
}

const START = new RegExp(
  [
    /(?<fence>^[ \t]*(?:`{3,}|~{3,})[\w+-]*[ \t]*$)/,
    /(?<command>\bcurl(?:\.exe)?(?=\s+(?:[-\\^`'"“‘$]|https?:|\w+[.:]\w))|\b(?:cat(?= *<<)|echo(?= +['"][{[])))/,
    /(?<serialised>"(?=(?:\[(?:\\n| )*)?\{(?:\\n| )*\\"))/,
    /\{(?=\s*(?:["'“”‘’/#.…]|\w+\s*[:,]))|\[(?=\s*(?:[{/#.…]|\[Object|\w+\())|(?<=\w)\((?=\s*(?:#|\w+ ?=))/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gm",
);
const CLOSING_FENCE = /^[ \t]*(?:`{3,}|~{3,})[ \t]*$/gm;
/** How deep in a log record or an SDK call a request is looked for. */
const WRAPPERS = 4;

/** The one request in a text, whatever prose, code, log lines or Markdown surround it. */
export function findPayload(input: string): Found | undefined {
  const found: Found[] = [];
  let fenceEnd = 0;
  let commandEnd = 0;
  let from = 0;
  while (found.length < 2) {
    START.lastIndex = from;
    const match = START.exec(input);
    if (!match) break;
    const { fence, command, serialised } = match.groups ?? {};
    from = START.lastIndex;
    if (fence !== undefined) {
      CLOSING_FENCE.lastIndex = from;
      if (match.index > fenceEnd || fenceEnd === 0) fenceEnd = CLOSING_FENCE.exec(input)?.index ?? input.length;
      continue;
    }
    const text = match.index < fenceEnd ? input.slice(0, fenceEnd) : input;
    if (command) {
      if (match.index < commandEnd) continue;
      const line = readCommand(text, match.index);
      commandEnd = line.end;
      // Another program's argument may still be a request, so the search goes on inside it.
      if (!line.words.some((word) => /^curl(?:\.exe)?$/.test(word.text))) continue;
      const curl = readCurl(text, line);
      if (curl) found.push(curl);
      from = Math.max(from, line.end);
    } else {
      const { payloads, end } = (serialised ? serialisedAt : literalAt)(text, match.index);
      found.push(...payloads.slice(0, 2));
      from = end;
    }
  }
  if (found[1]) {
    const { start } = found[1].source.span;
    const message =
      "A second request or message starts here. Check one request at a time, with its messages in one array.";
    throw new Unreadable(message, { start, end: start + 1 });
  }
  return found[0];
}

type Reader = (text: string, start: number) => { payloads: Found[]; end: number };

const serialisedAt: Reader = (text, start) => {
  const source = new Word(start).read(text, JSON_STRING);
  const layout = new Layout(source.text);
  return { payloads: isRequest(layout, layout.root) ? [{ source }] : [], end: source.span.end };
};

const literalAt: Reader = (text, start) => {
  const end = closeOf(text, { kind: "open", start, end: start + 1 });
  if (!/messages|role/.test(text.slice(start, end))) return { payloads: [], end };
  const layout = new Layout(text.slice(start, end));
  if (isRequest(layout, layout.root)) {
    if (!layout.find(["messages"])) assertNothingBefore(text, start);
    assertNothingAfter(text, end);
  }

  const search = (entry: Entry, depth: number): Found[] => {
    const container = layout.inside(entry);
    if (!container) {
      const at = start + entry.value.start;
      return /^"[[{]/.test(text.slice(at, at + 2)) ? serialisedAt(text, at).payloads : [];
    }
    if (isRequest(layout, entry)) {
      const span = { start: start + container.start - 1, end: Math.min(start + container.end + 1, end) };
      return [{ source: plainSource(text, span) }];
    }
    if (depth === 0 || isResponse(layout, entry)) return [];
    // Beside `model`, a list of messages under another key is a faulty request, not a wrapped one.
    const isBody = layout.child(entry, "model") ?? layout.child(entry, "max_tokens");
    const children = container.entries.filter((child) => !isBody || layout.child(child, "messages"));
    return children.flatMap((child) => search(child, depth - 1));
  };
  return { payloads: search(layout.root, WRAPPERS), end };
};

function isRequest(layout: Layout, entry: Entry): boolean {
  const has = (object: Entry, key: string) => layout.child(object, key) !== undefined;
  const { byKey, entries = [] } = layout.inside(entry) ?? {};
  if (!byKey) return layout.text[entry.bracket ?? -1] === "[" && entries.some((item) => has(item, "role"));
  const hasShorthand = entries.some((property) => sliceOf(layout.text, property) === "messages");
  return hasShorthand || has(entry, "messages") || (has(entry, "role") && !isResponse(layout, entry));
}

function isResponse(layout: Layout, entry: Entry): boolean {
  return layout.child(entry, "stop_reason") !== undefined;
}

/** Messages that follow a comma or an ellipsis are what is left of something larger. */
function assertNothingBefore(text: string, start: number): void {
  const before = text.slice(Math.max(0, start - 200), start);
  if (/(?:[\]}"'\d],|\.{3},?|…,?)\s*(?:["']?\w+["']?\s*[:=]\s*)?$/.test(before)) {
    throw new Unreadable("The text before this is cut off or incomplete. Paste the whole request.", {
      start,
      end: start + 1,
    });
  }
}

function assertNothingAfter(text: string, end: number): void {
  const after = text.slice(end, end + 200);
  const stray = /^\s*(?:,\s*)?(?:[\]}]|["']\w+["']\s*:)|^\s*,\s*(?:\.{3}|…)/.test(after) && codeTokenAt(text, end);
  if (stray) {
    throw new Unreadable(
      "The request ends before this, yet more of it follows. Its start is cut off, or a bracket closes too early.",
      stray,
    );
  }
}
