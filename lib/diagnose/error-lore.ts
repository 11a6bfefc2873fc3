const OLDER = "This is an older wording. The rule still holds, and the API now words it differently.";
const LIFTED =
  "The Claude API no longer refuses this. If you still see it, it comes from a gateway, a mock or another platform.";

/** Errors that are still quoted in reports, though the API no longer gives them. */
export const OLDER_WORDINGS = [
  {
    template:
      "messages.{i}: Did not find {n} `tool_result` block(s) at the beginning of this message. Messages following `tool_use` blocks must begin with a matching number of `tool_result` blocks.",
    rules: ["tool-result-missing", "text-before-tool-result"],
    note: OLDER,
  },
  {
    template:
      "messages.{i}: `tool_result` block(s) provided when previous message does not contain any `tool_use` blocks",
    rules: ["tool-result-unexpected-id"],
    note: OLDER,
  },
  {
    template: "messages.{i}.content.{j}.tool_use.input: Input should be a valid dictionary",
    rules: ["tool-use-input-not-object"],
    note: OLDER,
  },
  {
    template: 'messages: Unexpected role "tool". Allowed roles are "user" or "assistant"',
    rules: ["role-tool"],
    note: OLDER,
  },
  {
    template: 'messages: Unexpected role "system". The Messages API accepts a top-level `system` parameter',
    rules: ["system-first", "system-model-unsupported"],
    note: "This is an older wording, from before newer models took system messages in mid-conversation.",
  },
  {
    template: "messages.{i}: all messages must have non-empty content except for the optional final assistant message",
    rules: ["user-content-empty"],
    note: "This is an older wording. Only an empty user message is refused now.",
  },
  {
    template:
      "messages.{i}.content.0.type: Expected `thinking` or `redacted_thinking`, but found `{found}`. When `thinking` is enabled, a final `assistant` message must start with a thinking block",
    rules: [],
    note: "This is an older error, from models with a thinking budget: the turn that made the pending call was sent back without its thinking. Send each assistant turn back whole, as it arrived.",
  },
  { template: 'messages: roles must alternate between "user" and "assistant"', rules: [], note: LIFTED },
  { template: 'messages: first message must use the "user" role', rules: [], note: LIFTED },
  { template: "Requests which include `tool_use` or `tool_result` blocks must define tools.", rules: [], note: LIFTED },
];

/** Errors that people meet beside these rules, and that no rule here gives. */
export const UNCHECKED_ERRORS = [
  {
    template: "prompt is too long: {n} tokens > {max} maximum",
    rules: [],
    note: "The request does not fit the model's context window. Midloop counts no tokens. Compact the conversation or trim large results, and keep each call with its result.",
  },
  {
    template: "An assistant message with 'tool_calls' must be followed by tool messages responding to each",
    rules: ["tool-result-missing"],
    note: "This error comes from an OpenAI-style API or gateway. The Claude API has the same rule in its own form.",
  },
];

/** How agents usually come to break a rule. Of rules that share a message, the likelier comes first. */
export const CAUSES: Record<string, string[] | undefined> = {
  "tool-result-missing": [
    "The user cancelled or typed something new while a tool ran, and the call was never answered.",
    "The loop answers one call a turn, and Claude made several.",
    "The tool threw, or the process stopped, before the result was saved.",
  ],
  "text-before-tool-result": ["A reminder, an image or the user's new words were put in front of a result."],
  "text-after-tool-use": ["A retry added text to the assistant message after its calls."],
  "tool-result-unexpected-id": [
    "Trimming or summarising the history cut between a call and its result.",
    "The assistant message was saved as text only, without its `tool_use` blocks.",
    "The result carries an id of your own making, not the call's.",
  ],
  "tool-result-duplicate": ["A retry, or a cancellation that raced with the tool, recorded the result twice."],
  "tool-use-id-duplicate": ["A stream parser stored a block at its start and again at its end."],
  "tool-use-id-pattern": ["The conversation began with another provider, whose ids have dots or colons."],
  "tool-use-input-not-object": ["Streamed arguments were stored as text and never parsed."],
  "role-tool": ["The loop was ported from an API in which results have a role of their own."],
  "text-empty": ["A converter turned the empty text of a call-only turn into a block."],
  "user-content-empty": ["A filter removed the only block of a message."],
  "system-first": ["A converter left the opening instructions among the messages."],
  "system-after-assistant": ["An instruction was appended while a tool call was still open."],
  "system-before-user": ["The user sent another message after an instruction was appended."],
  "prefill-unsupported": ["A history was replayed that happens to end on Claude's turn."],
  "server-tool-unresolved": ["The stream was stopped during a server tool call, and the half-finished turn was kept."],
  "prefix-mismatch": [
    "The system prompt is rebuilt for each request, with the date or other state in it.",
    "A tool was added to `tools`, or an old result was trimmed, after the thinking was produced.",
    "Some thinking blocks were filtered out, such as those with empty text.",
  ],
};

const COUNTS_MERGED_TURNS =
  /^(?:tool-result-(?:missing|unexpected-id|duplicate)|tool-use-id-duplicate|text-(?:before|after)-|prefix-)/;
const MERGED =
  "The API counts after merging neighbouring messages of one role, and system messages, so the place in your array may be later.";

/** What the path at the start of an error points at. */
export function indexMeaning(rule: string, path: string): string {
  const [, list, index, block] = /^(\w+)\.(\d+)(?:\.content\.(\d+))?/.exec(path) ?? [];
  if (!index) return `It names the field \`${path}\` of the request.`;
  const place = `\`${list}[${index}]${block ? `.content[${block}]` : ""}\``;
  if (rule === "tool-result-missing") {
    const call = `the calls are in the assistant turn before it, \`messages[${Math.max(0, Number(index) - 1)}]\``;
    const last = "If that message is itself the assistant's, the conversation probably ends on its unanswered call.";
    return `${place}, counting from 0, is the user turn that should open with the results; ${call}. ${Number(index) % 2 ? `${last} ` : ""}${MERGED}`;
  }
  const meanings: Record<string, string> = {
    "tool-result-unexpected-id": "the result; the call that it names is not in the turn before",
    "prefix-mismatch":
      "the first invalid thinking block; the change itself is somewhere before it, or in `system` or `tools`",
  };
  const counting = COUNTS_MERGED_TURNS.test(rule) ? ` ${MERGED}` : "";
  return `${place}, counting from 0, is ${meanings[rule] ?? "where the fault is"}.${counting}`;
}
