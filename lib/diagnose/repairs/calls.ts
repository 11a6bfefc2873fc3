import { fieldOf, isRecord, listOf, sameJson } from "../../checker/json.ts";
import { code } from "../../checker/rule.ts";
import type { Path } from "../../checker/types.ts";
import { strictJson } from "../../payload/readers/literal.ts";
import { type Draft, END, isRounded, type Mender, messageOf } from "./draft.ts";

export const convertToolCalls: Mender = {
  title: "Turn `tool_calls` into `tool_use` blocks",
  mends: ({ rule, at }) => rule === "openai-message-field" && at[2] === "tool_calls",
  mend({ at }, draft) {
    const calls = listOf(draft.get(...at)).map((call) => {
      const named = fieldOf(call, "function");
      return {
        type: "tool_use",
        id: fieldOf(call, "id"),
        name: fieldOf(named, "name"),
        input: inputFrom(fieldOf(named, "arguments")),
      };
    });
    if (calls.some(({ id, name }) => typeof id !== "string" || typeof name !== "string")) return;
    for (const call of calls) draft.insertBlock(messageOf(at), END, call);
    draft.change({ op: "remove", path: at });
  },
};

export const convertToolRole: Mender = {
  title: "Turn the `tool` message into a user message with a result",
  mends: ["role-tool"],
  mend({ at }, draft) {
    const message = messageOf(at);
    const results = resultsIn(draft, ["messages", message]);
    if (!results) return;
    // Neighbouring `tool` messages become one, as parallel results should be.
    const runs = draft.shared("runs", () => new Map<number, unknown[]>());
    const content = runs.get(message - 1) ?? [];
    if (content.length === 0) {
      draft.change({ op: "insert", path: ["messages", message], value: { role: "user", content } });
    }
    for (const result of results) content.push(result);
    runs.set(message, content);
    draft.removeMessage(message);
    const others = Object.keys(draft.get("messages", message) ?? {}).filter((key) => !CARRIED_OVER.includes(key));
    for (const key of others) draft.removes.push(`the key ${code(key)} of message ${message}`);
  },
};

const CARRIED_OVER = ["role", "content", "tool_call_id", "tool_use_id", "is_error"];

function resultsIn(draft: Draft, message: Path): unknown[] | undefined {
  const content = [...message, "content"];
  if (draft.get(...content, 0, "type") === "tool_result") return draft.copyBlocks(...content);
  const id = draft.get(...message, "tool_call_id") ?? draft.get(...message, "tool_use_id");
  if (typeof id !== "string") return undefined;
  return [
    {
      type: "tool_result",
      tool_use_id: id,
      content: draft.copy(...content),
      is_error: draft.get(...message, "is_error"),
    },
  ];
}

export const parseInput: Mender = {
  title: "Turn the call's input into an object",
  mends: ["tool-use-input-not-object"],
  mend({ at }, draft) {
    if (!isRounded(draft.get(...at))) draft.change({ op: "set", path: at, value: inputFrom(draft.get(...at)) });
  },
};

/** Arguments that do not parse exactly are kept as they are, under a key that says so. */
function inputFrom(given: unknown): unknown {
  const parsed = typeof given === "string" ? strictJson(given) : given;
  if (isRecord(parsed) && !isRounded(parsed)) return parsed;
  return given === undefined || given === null || given === "" ? {} : { unparsed_input: given };
}

export const renameIds: Mender = {
  title: "Replace the characters that an id may not have",
  mends: ["tool-use-id-pattern"],
  wholeRequest: true,
  mend({ at }, draft) {
    const id = String(draft.get(...at));
    const uses = draft.shared("uses", () => usesOfIds(draft));
    const paths = uses.get(id)?.splice(0) ?? [];
    if (!id || paths.length === 0) return;
    const plain = id.replace(/[^\w-]/g, "_");
    const renamed = uses.has(plain) ? `${plain}_${at[1]}_${at[3]}` : plain;
    uses.set(renamed, []);
    for (const path of paths) draft.change({ op: "set", path, value: renamed });
  },
};

function usesOfIds(draft: Draft): Map<unknown, Path[]> {
  const uses = new Map<unknown, Path[]>();
  for (const [i, message] of listOf(draft.get("messages")).entries()) {
    for (const [j, block] of listOf(fieldOf(message, "content")).entries()) {
      const key = fieldOf(block, "type") === "tool_use" ? "id" : "tool_use_id";
      const paths = uses.get(fieldOf(block, key)) ?? [];
      paths.push(["messages", i, "content", j, key]);
      uses.set(fieldOf(block, key), paths);
    }
  }
  return uses;
}

export const dropRepeatedCall: Mender = {
  title: "Remove the repeated call",
  mends: ["tool-use-id-duplicate"],
  mend({ at, related: [first], severity }, draft) {
    const call = at.slice(0, 4);
    if (severity !== "error" || !first || !sameJson(draft.get(...call), draft.get(...first.slice(0, 4)))) return;
    draft.removeBlock(call);
    draft.removes.push(`an exact copy of the call ${code(draft.get(...at))}`);
  },
};

export const dropUnfinishedServerCall: Mender = {
  title: "Remove the server tool call that never finished",
  mends: ["server-tool-unresolved"],
  mend({ at, related }, draft) {
    for (const path of [at, ...related].map((path) => path.slice(0, 4))) {
      if (!["server_tool_use", "mcp_tool_use"].includes(String(draft.get(...path, "type")))) continue;
      draft.removeBlock(path);
      draft.removes.push(`the ${code(draft.get(...path, "name"))} call ${code(draft.get(...path, "id"))}`);
    }
  },
};
