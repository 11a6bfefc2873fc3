import { fieldOf, listOf, sameJson } from "../../checker/json.ts";
import { code } from "../../checker/rule.ts";
import type { Path } from "../../checker/types.ts";
import { blockOf, type Draft, END, isRounded, type Mender, messageOf } from "./draft.ts";

const NO_RESULT = "No result was recorded for this call.";
const NO_ERROR_TEXT = "The call failed. No error text was recorded.";
const RESULT_REMOVED = "[A tool result was removed here, because its call is not in this conversation.]";

export const moveResultsFirst: Mender = {
  title: "Move the results first",
  mends: ["text-before-tool-result"],
  mend({ at, related }, draft) {
    for (const result of related) draft.moveBlock(result, messageOf(at), blockOf(at));
  },
};

export const moveTextBeforeCalls: Mender = {
  title: "Move the text ahead of the last call",
  mends: ["text-after-tool-use"],
  mend({ at, related: [call] }, draft) {
    for (let message = messageOf(call); message <= messageOf(at); message++) {
      if (draft.roleOf(message) !== "assistant") continue;
      const path = ["messages", message, "content"];
      if (typeof draft.get(...path) === "string") draft.moveBlock(path, messageOf(call), blockOf(call));
      for (const [j, block] of listOf(draft.get(...path)).entries()) {
        const follows = message > messageOf(call) || j > blockOf(call);
        if (follows && fieldOf(block, "type") === "text") draft.moveBlock([...path, j], messageOf(call), blockOf(call));
      }
    }
  },
};

export const mergeSplitResults: Mender = {
  title: "Merge these messages into one",
  mends: ["tool-results-split", "redirect-in-own-message"],
  mend({ at }, draft) {
    if (draft.roleOf(messageOf(at) - 1) !== "user") return;
    const merged = draft.shared("merged", () => new Set<number>());
    if (merged.has(messageOf(at))) return;
    let first = messageOf(at);
    while (draft.roleOf(first - 1) === "user") first--;
    for (let message = first + 1; draft.roleOf(message) === "user"; message++) {
      for (const block of draft.copyBlocks("messages", message, "content")) draft.insertBlock(first, END, block);
      draft.removeMessage(message);
      merged.add(message);
    }
  },
};

export const moveLateResults: Mender = {
  title: "Move the late result to just after its call",
  mends: ["tool-result-missing"],
  mend({ at, related }, draft) {
    for (const result of ofType(draft, related, "tool_result")) draft.moveBlock(result, messageOf(at), 0);
  },
};

export const addMissingResults: Mender = {
  title: "Add a result that says none was recorded",
  mends: ["tool-result-missing"],
  mend({ at, related }, draft) {
    if (ofType(draft, related, "tool_result").length > 0) return;
    const endsOnCall = at.length > 2;
    const results = ofType(draft, endsOnCall ? [at, ...related] : related, "tool_use").map((call) => ({
      type: "tool_result",
      tool_use_id: draft.get(...call, "id"),
      toolset_name: draft.get(...call, "toolset_name") ?? undefined,
      content: NO_RESULT,
    }));
    if (!endsOnCall) {
      const content = listOf(draft.get(...at, "content"));
      const leading = content.findIndex((block) => fieldOf(block, "type") !== "tool_result");
      for (const result of results) draft.insertBlock(messageOf(at), leading < 0 ? content.length : leading, result);
      return;
    }
    let next = messageOf(at);
    while (draft.roleOf(next) === "assistant") next++;
    draft.change({ op: "insert", path: ["messages", next], value: { role: "user", content: results } });
  },
};

export const relinkResult: Mender = {
  title: "Give the result the id of the unanswered call",
  mends: ["tool-result-unexpected-id"],
  // Only the user knows whether this output really came from that call.
  optional: true,
  mend({ at, related: [callId] }, draft) {
    if (callId?.at(-1) === "id") draft.change({ op: "set", path: at, value: draft.get(...callId) });
  },
};

export const dropOrphan: Mender = {
  title: "Remove the result that answers no call",
  mends: ["tool-result-unexpected-id"],
  mend({ at }, draft) {
    // A message given alone lacks its call only because the rest was not pasted.
    if (draft.examined.reading.form === "message") return;
    draft.removeBlock(at);
    draft.removes.push(`the result for ${code(draft.get(...at))} and its output`);
    // Without its last message, the conversation would end on Claude's turn.
    const onlyResults = () =>
      listOf(draft.get(...at.slice(0, 3))).every((block) => fieldOf(block, "type") === "tool_result");
    if (blockOf(at) === 0 && draft.roleOf(messageOf(at) + 1) === undefined && onlyResults()) {
      draft.insertBlock(messageOf(at), END, { type: "text", text: RESULT_REMOVED });
    }
  },
};

export const dropRepeatedResult: Mender = {
  title: "Remove the repeated result",
  mends: ["tool-result-duplicate"],
  mend({ at, related: [first = []] }, draft) {
    draft.removeBlock(at);
    const differs = sameJson(draft.get(...at), draft.get(...first)) ? "" : ", which differs from the first";
    draft.removes.push(`a second result for ${code(draft.get(...at, "tool_use_id"))}${differs}`);
  },
};

export const sayErrorHadNoText: Mender = {
  title: "Say that no error text was recorded",
  mends: ["tool-error-empty"],
  mend: ({ at }, draft) => draft.change({ op: "set", path: [...at.slice(0, 4), "content"], value: NO_ERROR_TEXT }),
};

export const stringifyResult: Mender = {
  title: "Write the result's data out as JSON text",
  mends: ["tool-result-content-type"],
  mend({ at }, draft) {
    const content = draft.get(...at);
    if (isRounded(content)) return;
    const isBlock = ["text", "image", "document"].includes(String(fieldOf(content, "type")));
    draft.change({ op: "set", path: at, value: isBlock ? [draft.copy(...at)] : JSON.stringify(content) });
  },
};

function ofType(draft: Draft, paths: Path[], type: string): Path[] {
  return paths.filter((path) => draft.get(...path, "type") === type);
}
