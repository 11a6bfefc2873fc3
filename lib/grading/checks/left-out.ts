import { isResult, resultOf, samePiece } from "../attempt.ts";
import { type Check, firstShortfall } from "../check.ts";
import { repeatedShare, squash } from "../excerpts.ts";

// A summary may quote a line of an old result, and a new instruction may be worded like an old one.
const MOST_OF_A_RESULT = 0.35;
const MOST_OF_A_TEXT = 0.8;

/** The results of some `calls`, or the messages `from` an index on, are not sent, in place or pasted as text. */
export const leftOut: Check<"left-out"> = ({ given, sent }, { calls = [], from = Infinity, what, effect }) => {
  const unwanted = [
    ...calls.flatMap((call) => resultOf(given, call) ?? []),
    ...given.filter(({ message }) => message >= from),
  ];
  return firstShortfall(unwanted, (old) => {
    const most = isResult(old) ? MOST_OF_A_RESULT : MOST_OF_A_TEXT;
    const copy = sent.find((piece) => samePiece(old, piece) || repeatedShare(old.text, piece.text) >= most);
    return copy && { problem: `The request still holds ${what}.`, consequence: effect, at: copy.at };
  });
};

/** The request opens a new conversation, in which Claude has not yet spoken. */
export const freshStart: Check<"fresh-start"> = ({ sent }) => {
  const old = sent.find(({ role }) => role === "assistant");
  return (
    old && {
      problem: "This request carries on a conversation in which Claude has already spoken.",
      consequence: "Claude would trust its earlier turns, and go on from conclusions that no longer hold.",
      at: ["messages", old.message],
    }
  );
};

/** A fact is somewhere in the request. List names and figures in `anyOf`, since those survive translation. */
export const mentions: Check<"mentions"> = ({ sent }, { anyOf, what, effect }) => {
  const text = squash(sent.map(({ text }) => text).join("\n")).normalize("NFKC");
  if (anyOf.some((phrase) => text.includes(squash(phrase)))) return undefined;
  return { problem: `Nothing in the request gives ${what}.`, consequence: effect, at: ["messages"] };
};
