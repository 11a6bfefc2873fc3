import { isThinking } from "../../checker/request.ts";
import type { Path } from "../../checker/types.ts";
import { isCall, type Piece } from "../attempt.ts";
import type { Check } from "../check.ts";
import { bare } from "../excerpts.ts";
import { historyKept } from "./history.ts";

/**
 * As `history-kept`, for a history that has to be edited. Thinking plays no part, and a block that holds the text in
 * `except` may be rewritten. Such a call must keep its id, which in turn keeps its result.
 */
export const turnsKept: Check<"turns-kept"> = (attempt, { except, ...range }) => {
  const isTainted = ({ block }: Piece) => except !== undefined && JSON.stringify(block).includes(except);
  const rewritable = attempt.given.filter(isTainted);
  const rewrites = attempt.novel.filter(
    (piece) =>
      !attempt.added.includes(piece) &&
      rewritable.some(({ role, block }) => role === piece.role && block.type === piece.block.type),
  );
  const view = (pieces: Piece[]) =>
    pieces.flatMap((piece) => {
      if (isThinking(piece.block)) return [];
      if (!isTainted(piece) && !rewrites.includes(piece)) return piece;
      return isCall(piece) ? { ...piece, form: `call ${piece.call}` } : [];
    });
  const { given, sent, novel } = attempt;
  return historyKept(
    { ...attempt, given: view(given), sent: view(sent), novel: view(novel) },
    { ...range, check: "history-kept" },
  );
};

/** No `run` of characters from `text` is left anywhere in the request, so a half-masked copy counts too. */
export const erased: Check<"erased"> = ({ request, sent }, { text, run, what, effect }) => {
  const whole = bare(text);
  const runs = Array.from({ length: Math.max(whole.length - run, 0) + 1 }, (_, start) =>
    whole.slice(start, start + run),
  );
  const places: [Path, unknown][] = [
    ...sent.map(({ at, block }): [Path, unknown] => [at, block]),
    ...Object.entries(request).map(([field, value]): [Path, unknown] => [[field], value]),
  ];
  const found = places.find(([, value]) => {
    const letters = bare(JSON.stringify(value ?? null).replaceAll("\\n", ""));
    return runs.some((piece) => letters.includes(piece));
  });
  return found && { problem: `The request still holds ${what}.`, consequence: effect, at: found[0] };
};
