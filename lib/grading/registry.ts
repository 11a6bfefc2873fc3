import type { Attempt } from "./attempt.ts";
import type { Check, CheckId, Params } from "./check.ts";
import { cancelledCall, failureFlagged, noFalseError } from "./checks/error-flags.ts";
import { historyKept, noInventedTurns } from "./checks/history.ts";
import { instruction, oneMessage } from "./checks/instruction.ts";
import { freshStart, leftOut, mentions } from "./checks/left-out.ts";
import { realOutput, trimmedOutput } from "./checks/output.ts";

const checks: { [Id in CheckId]: Check<Id> } = {
  "history-kept": historyKept,
  "no-invented-turns": noInventedTurns,
  "left-out": leftOut,
  "fresh-start": freshStart,
  mentions,
  "real-output": realOutput,
  "trimmed-output": trimmedOutput,
  "no-false-error": noFalseError,
  "failure-flagged": failureFlagged,
  "cancelled-call": cancelledCall,
  instruction,
  "one-message": oneMessage,
};

export function runCheck<Id extends CheckId>(attempt: Attempt, params: Params<Id> & { check: Id }) {
  const check: Check<Id> = checks[params.check];
  return check(attempt, params);
}

export function isCheck(id: string): boolean {
  return Object.hasOwn(checks, id);
}
