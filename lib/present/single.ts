import { messagesOf } from "../assist/conversation.ts";
import { sameJson } from "../checker/json.ts";
import type { Draft, Mistake, Scenario } from "../content/types.ts";
import { judge } from "./predict.ts";
import type { PlannedStep } from "./types.ts";

const TRAPS = {
  rejected: "That Claude will work out what was meant. The API checks the request first, so Claude never reads it.",
  missed: "That a 200 means success. The API checks the form of a request, not whether it does the job.",
};

/** A plan for presenting any scenario: two attempts that fall short in different ways, then the fix. */
export function planFor(scenario: Scenario, mistakes: readonly Mistake[]): PlannedStep[] {
  const { summary, task, hints, why, reply } = scenario;
  const goals = task.goals.map(({ text }) => text).join(" ");
  return [
    {
      step: "story",
      minutes: 1,
      say: `${summary} Read the story aloud, then what counts as success. ${goals}`,
      ask: "What would you try first?",
    },
    ...attemptsAt(scenario, mistakes).flatMap((draft, index) => round(scenario, draft, index)),
    {
      step: "fix",
      minutes: 1,
      say: `${hints.at(-1)} ${why} Claude would answer something like this: “${reply}”`,
      ask: "What would you change to break it again? Press E and try what they suggest.",
    },
    {
      step: "try",
      minutes: 3,
      say: "Have everyone open the exercise and write the request themselves. Any right answer passes, in any wording.",
      ask: hints[0],
    },
  ];
}

function attemptsAt(scenario: Scenario, mistakes: readonly Mistake[]): Draft[] {
  const { starter, task } = scenario;
  const blank =
    starter.text.includes('"TODO') || sameJson(messagesOf(JSON.parse(starter.text)), task.conversation.messages);
  // Where the editor opens on somebody's attempt, the story is about that one.
  const first = blank
    ? (mistakes.findLast(({ outcome }) => outcome === "rejected") ?? mistakes[0] ?? starter)
    : starter;
  const { outcome } = judge(scenario, first);
  const others = mistakes.filter(({ text, betas }) => text !== first.text || !sameJson(betas, first.betas));
  const second = others.findLast((mistake) => mistake.outcome !== outcome) ?? others[0];
  return second ? [first, second] : [first];
}

function round(scenario: Scenario, draft: Draft, index: number): PlannedStep[] {
  const { outcome, reasons, verdict } = judge(scenario, draft);
  const refused = outcome === "rejected";
  return [
    {
      step: "payload",
      draft,
      title: index === 0 ? "A first attempt" : "Another attempt",
      minutes: 0.5,
      say: "Go down the request from the top. Whatever is tagged differs from the conversation so far.",
      ask: "What is its author hoping for?",
    },
    {
      step: "predict",
      minutes: 1,
      say: "Give them twenty seconds of quiet, then take a show of hands, or letters in the chat.",
      ask: "Will the API take it? If so, does Claude get what it needs?",
      trap: TRAPS[refused ? "rejected" : "missed"],
    },
    {
      step: "reveal",
      minutes: 0.5,
      say: `${refused ? `The API answers ${verdict.status}.` : "The API accepts it, and gives no sign of trouble."} ${reasons[0]}`,
      ask: "Who chose that? What gave it away?",
    },
    { step: "why", minutes: 1, say: reasons.join(" "), ask: scenario.hints[index] ?? "How would you mend it?" },
  ];
}
