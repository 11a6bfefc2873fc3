import { type Attempt, nameCall, outputsOf, resultOf, samePiece } from "../attempt.ts";
import { type Check, firstShortfall, type Shortfall } from "../check.ts";
import { abridges, forgedLine, isWhole, quotedLength, repeatedShare } from "../excerpts.ts";
import { hasLetters, ownWords, quote } from "../words.ts";

/** The share of an output's lines, at each end, that counts as its head or its tail. */
const END_SHARE = 0.05;
const SAYS_CUT = /\b(trim|cut\b|truncat|omit|shorten|abridg|elid|excerpt|snip|head and tail|left out)/i;
const SAYS_UNWANTED = /\b(too (long|large|big)|(no longer|not) needed|skipped)\b/i;
const ELLIPSIS = /…|\.{3}/;

/** Each call whose output is among the materials gets a result that holds some of that output, and nothing forged. */
export const realOutput: Check<"real-output"> = (attempt) =>
  firstShortfall(outputsOf(attempt.task), ({ call, text: output }) => {
    const name = nameCall(attempt, call);
    const result = resultOf(attempt.sent, call);
    if (!result) return unanswered(attempt, call);
    const { at, text } = result;
    if (isWhole(text, output)) return undefined;
    if (attempt.given.some((piece) => samePiece(piece, result))) {
      return {
        problem: `No new result answers ${name}.`,
        consequence: "Claude would have only the earlier result for it, and would take the call to be still running.",
        at,
      };
    }
    if (!text.trim()) {
      return {
        problem: `The result for ${name} is empty, although the tool returned something.`,
        consequence: "Claude would conclude that there was nothing to find, or make the call again.",
        at,
      };
    }
    const quoted = quotedLength(text, output);
    const other = outputsOf(attempt.task).find(
      (other) => other.call !== call && quotedLength(text, other.text) > quoted,
    );
    if (other) {
      return {
        problem: `The result for ${name} holds the output of ${nameCall(attempt, other.call)}.`,
        consequence: "Claude matches results to calls by id alone, so it would pin these findings on the wrong thing.",
        at,
      };
    }
    const isExcerpt = quoted > 0 || abridges(text, output);
    const forged = isExcerpt && forgedLine(text, output);
    if (isExcerpt && !forged) return undefined;
    if (!forged && (SAYS_CUT.test(text) || SAYS_UNWANTED.test(text))) {
      return {
        problem: `The result for ${name} is only a note, ${quote(text)}. A trimmed result still shows some of the output.`,
        consequence: "Claude would have nothing to work from, and would probably make the call again.",
        at,
      };
    }
    return {
      problem: forged
        ? `The result for ${name} has a line that the tool never returned: ${quote(forged)}.`
        : `The result for ${name} says ${quote(text)}, which is none of the tool's real output.`,
      consequence:
        "The API cannot tell, and nor can Claude. It would take this as what the tool returned, and build on it.",
      at,
    };
  });

export function unanswered(attempt: Attempt, call: string): Shortfall {
  return {
    problem: `No result in this request answers ${nameCall(attempt, call)}.`,
    consequence: "Claude would never learn what came of that call.",
    at: ["messages"],
  };
}

/** A result fits a budget, shows both ends of the output, and owns up to the cut. */
export const trimmedOutput: Check<"trimmed-output"> = (attempt, { call, maxCharacters }) => {
  const result = resultOf(attempt.sent, call);
  if (!result) return unanswered(attempt, call);
  const { at, text } = result;
  const output = outputsOf(attempt.task).find((material) => material.call === call)?.text ?? "";
  const beside = attempt.added.filter((piece) => piece !== result).map(({ text }) => text);
  const size = [...text].length + quotedLength(beside.join("\n"), output);
  if (size > maxCharacters) {
    return {
      problem: `The output takes ${size.toLocaleString("en")} characters, and the budget is ${maxCharacters.toLocaleString("en")}.`,
      consequence: "Claude would carry all of it in every later request, and you would pay for it each time.",
      at,
    };
  }
  const lines = output.split("\n");
  const count = Math.ceil(lines.length * END_SHARE);
  const ends = { start: lines.slice(0, count), end: lines.slice(-count) };
  const middle = lines.slice(count, -count).join("\n");
  for (const [name, end] of Object.entries(ends)) {
    if (quotedLength(text, end.join("\n"), middle) > 0) continue;
    return {
      problem: `The result shows nothing of the ${name} of the output.`,
      consequence: `Claude would not see how the run ${name === "start" ? "was set up" : "turned out"}, and would guess or run it again.`,
      at,
    };
  }
  const elided = text.split("\n").some((line) => ELLIPSIS.test(line) && !output.includes(line));
  if (elided || hasLetters(notesIn(text, output)) || beside.some((words) => SAYS_CUT.test(words))) return undefined;
  return {
    problem: "Nothing tells Claude that part of the output was cut.",
    consequence: "Claude would take these few lines for the whole output, and report that nothing else happened.",
    at,
  };
};

function notesIn(text: string, output: string): string[] {
  return text.split("\n").flatMap((line) => (repeatedShare(line, output) === 1 ? [] : ownWords(line, [output])));
}
