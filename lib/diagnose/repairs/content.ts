import { code } from "../../checker/rule.ts";
import { plural } from "../../text/plural.ts";
import { type Mender, messageOf } from "./draft.ts";

export const addHeader: Mender = {
  title: "Add the missing beta header",
  mends: ({ missingBeta }) => missingBeta !== undefined,
  wholeRequest: true,
  mend({ missingBeta }, draft) {
    if (missingBeta) draft.betas.add(missingBeta);
  },
};

export const dropEmptyContent: Mender = {
  title: "Remove what is empty",
  mends: ["text-empty", "text-whitespace", "user-content-empty"],
  mend({ at, rule }, draft) {
    if (at[0] === "system") {
      draft.change({ op: "remove", path: at.slice(0, 2) });
      draft.removes.push("blank text in `system`");
      return;
    }
    draft.removeBlock(at);
    draft.removes.push(
      rule === "user-content-empty" ? `the empty message ${messageOf(at)}` : `blank text in message ${messageOf(at)}`,
    );
  },
};

export const dropCacheMarker: Mender = {
  title: "Remove the cache marker from the deferred tool",
  mends: ["cache-misplaced"],
  mend({ at }, draft) {
    const tool = at.slice(0, 2);
    if (tool[0] !== "tools") return;
    draft.change({ op: "remove", path: [...tool, "cache_control"] });
    draft.removes.push(`\`cache_control\` on ${code(draft.get(...tool, "name"))}`);
  },
};

export const stripInvalidThinking: Mender = {
  title: "Strip the invalid thinking",
  mends: ["prefix-mismatch", "invalid-signature", "thinking-modified"],
  wholeRequest: true,
  mend(_finding, draft) {
    if (draft.removes.length > 0) return;
    const reports = draft.examined.verdict.thinking ?? [];
    const first = reports.findIndex(({ state }) => state === "invalid");
    if (first < 0) return;
    // Each block records the one before it, so everything after a stripped block has to go too.
    const stripped = reports.slice(first);
    for (const { at } of stripped) draft.removeBlock(at);
    const blocks = plural(stripped.length, "thinking block");
    draft.removes.push(`${blocks}, from message ${messageOf(stripped[0]?.at)} on, and the reasoning held there`);
  },
};

export const dropExtraKey: Mender = {
  title: "Remove the key",
  mends: ({ rule, missingBeta }) => (rule === "extra-field" || rule === "openai-message-field") && !missingBeta,
  // It may be a misspelling of a key that matters.
  optional: true,
  mend({ at }, draft) {
    if (at[2] === "tool_calls" || draft.roleOf(messageOf(at)) === "tool") return;
    draft.change({ op: "remove", path: at });
    draft.removes.push(`${code(at.join("."))} and its value`);
  },
};

export const dropPrefill: Mender = {
  title: "Remove the final assistant message",
  mends: ["prefill-unsupported"],
  // What is usually meant is a user message after it, and only the user can write that.
  optional: true,
  mend({ at }, draft) {
    draft.removeMessage(messageOf(at));
    draft.removes.push(`Claude's words in message ${messageOf(at)}`);
  },
};
