import { blocksOf } from "../../checker/request.ts";
import { type Attempt, isResult, materialText, outputsOf, type Piece } from "../attempt.ts";
import { textIn } from "../blocks.ts";
import type { Check, Shortfall } from "../check.ts";
import { bare, quotedLength, repeatedShare } from "../excerpts.ts";
import { isAkin, isPlaceholder, isTelling, keyWords, ownWords, quote, saysSomething, wordsOf } from "../words.ts";

const CARRIES_ON = "Claude would hear of no change, and would carry on with the old task.";
const DISTRUSTED =
  "Claude treats a result as data from a tool, not as anyone's wishes. It may take the words for an injection and carry on with the old task.";

/**
 * The learner's turn holds a few words of instruction, in the `role` that they belong to. `material` is the words
 * that the story supplies, which may be used as they are or put some other way.
 */
export const instruction: Check<"instruction"> = (attempt, { material, role = "user" }) => {
  const supplied = materialText(attempt, material);
  const foreign = foreignTexts(attempt, material);
  const sources = foreign.map(({ text }) => text);
  const oldTask = wordsOf(joined(attempt.given.filter(({ message }) => message === 0)));
  const instructs = (pieces: Piece[]) => {
    const words = ownWords(joined(pieces.filter(({ text }) => !isPlaceholder(text))), sources, supplied);
    const news = keyWords(words).filter((word) => !oldTask.includes(word));
    // One word is enough if it is the gist of what was supplied.
    if (news.some((word) => wordsOf(supplied).some((other) => isAkin(word, other)))) return true;
    return saysSomething(words) && (news.length > 0 || words.includes("no"));
  };
  const repeatsSupplied = (text: string) => repeatedShare(supplied, text) > 0.6;
  const texts = attempt.added.filter(({ block, text }) => block.type === "text" && text.trim());
  const placed = texts.filter((piece) => (role === "either" ? piece.role !== "assistant" : piece.role === role));
  const results = attempt.added.filter(isResult);

  const hiding = results.find(({ text }) => repeatsSupplied(text));
  if (hiding && !repeatsSupplied(joined(placed))) {
    return { problem: "The new instruction is inside a `tool_result`.", consequence: DISTRUSTED, at: hiding.at };
  }
  const raised = texts.find((piece) => role === "user" && piece.role === "system" && repeatsSupplied(piece.text));
  if (raised) return { ...WRONG_ROLE.user, at: ["messages", raised.message] };
  if (instructs(placed)) {
    const asSupplied = placed.some(({ text }) => bare(text) === bare(supplied));
    return outputInSystem(attempt, texts) ?? (asSupplied ? undefined : "unjudged");
  }

  const misplaced = texts.filter((piece) => piece.role === (role === "user" ? "system" : "user"));
  if (role !== "either" && misplaced[0] && instructs(misplaced)) {
    return { ...WRONG_ROLE[role], at: ["messages", misplaced[0].message] };
  }
  if (placed[0]) return { problem: emptyWords(placed, foreign), consequence: CARRIES_ON, at: placed[0].at };

  const wordy = results.find((result) => quotesOutput(attempt, result) && instructs([result]));
  if (wordy) {
    return {
      problem: "No instruction follows the result. Your only words are inside the `tool_result`.",
      consequence: DISTRUSTED,
      at: wordy.at,
    };
  }
  if (repeatsSupplied(promptOf(attempt))) {
    return {
      problem: "The new instruction is written into the `system` prompt.",
      consequence: "Claude would read it as if it had been there from the start. What is new belongs at the end.",
      at: ["system"],
    };
  }
  const last = attempt.sent.at(-1);
  return {
    problem: "Nothing at the end of the conversation tells Claude what is wanted now.",
    consequence: CARRIES_ON,
    at: last ? ["messages", last.message] : ["messages"],
  };
};

const WRONG_ROLE = {
  user: {
    problem:
      "The words are in a system message, which speaks for the operator. They belong in the user's turn, as text after any results.",
    consequence: "Claude would give them the operator's authority or, on some models, ignore them as an injection.",
  },
  system: {
    problem: "The operator's instruction is in the user's turn.",
    consequence: "Claude would take it as the user's own wish, which the user can take back in their next message.",
  },
};

function promptOf({ request }: Attempt): string {
  return blocksOf({ content: request.system }).map(textIn).join("\n");
}

function joined(pieces: Piece[]): string {
  return pieces.map(({ text }) => text).join("\n");
}

/** What could be pasted in place of an instruction. */
function foreignTexts({ task, given }: Attempt, material: string | undefined) {
  return [
    ...task.materials
      .filter(({ id, kind }) => id !== material && (material !== undefined || kind !== "words"))
      .map(({ kind, label, text }) => ({ name: kind === "output" ? "the tool's output" : `“${label}”`, text })),
    ...given.map(({ text }) => ({ name: "an earlier part of the conversation", text })),
  ];
}

function emptyWords(placed: Piece[], foreign: { name: string; text: string }[]): string {
  const text = joined(placed);
  const words = wordsOf(text);
  const repeats = (source: string) =>
    ownWords(text, [source]).length < words.length / 2 ||
    keyWords(words).every((word) => wordsOf(source).includes(word));
  const pasted = saysSomething(words) && foreign.find((source) => repeats(source.text));
  if (pasted) return `The text only repeats ${pasted.name}. It does not say what is wanted now.`;
  const fault =
    words.length === 1 && words.some(isTelling) && !isPlaceholder(text) ? "too little to go on" : "not an instruction";
  return `${quote(text)} is ${fault}. Say in a few words what is wanted now.`;
}

function quotesOutput({ task }: Attempt, result: Piece): boolean {
  return outputsOf(task).some(({ text }) => quotedLength(result.text, text) > 0);
}

function outputInSystem({ task }: Attempt, texts: Piece[]): Shortfall | undefined {
  // An instruction may name a file or an error. It takes a line or two to make a paste.
  const isPaste = (text: string, output: string) => quotedLength(text, output) >= Math.min(100, bare(output).length);
  const raised = texts.find(
    (piece) => piece.role === "system" && outputsOf(task).some(({ text }) => isPaste(piece.text, text)),
  );
  return (
    raised && {
      problem: "The system message holds a tool's output.",
      consequence: "Claude would give that text the operator's authority, along with any instruction planted in it.",
      at: raised.at,
    }
  );
}

/** The results and the words after them share one user message, although the API would merge several. */
export const oneMessage: Check<"one-message"> = ({ added }) => {
  const turn = added.filter(({ role }) => role === "user");
  const first = turn.find(isResult);
  const stray = first && turn.find(({ message }) => message > first.message);
  if (!stray) return undefined;
  const at = ["messages", stray.message];
  if (isResult(stray)) {
    return {
      problem: "The results are split over several messages. The exam expects all of them in one.",
      consequence: "The API merges the messages and accepts them, but Claude learns to make fewer calls in parallel.",
      at,
    };
  }
  return {
    problem: "The text is in a message of its own. The exam expects it after the results, in the same message.",
    consequence:
      "The API merges neighbouring user messages, so Claude would follow it. But two messages can be parted or swapped on the way, and one cannot.",
    at,
  };
};
