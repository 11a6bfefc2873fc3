import { fieldOf, listOf } from "../../checker/json.ts";
import type { Finding } from "../../checker/types.ts";
import type { Examined } from "../examine.ts";
import type { Repair } from "../types.ts";
import * as calls from "./calls.ts";
import * as content from "./content.ts";
import { Draft, type Mender, messageOf } from "./draft.ts";
import * as results from "./results.ts";
import * as system from "./system.ts";
import { editsOf } from "./to-text.ts";

/** In the order in which `fixAll` tries them: what keeps the user's content comes before what removes or stands in for it. */
export const MENDERS: readonly Mender[] = [
  content.addHeader,
  calls.convertToolCalls,
  calls.convertToolRole,
  calls.renameIds,
  calls.parseInput,
  results.stringifyResult,
  content.dropCacheMarker,
  calls.dropRepeatedCall,
  system.hoistSystemMessage,
  system.moveSystemMessage,
  results.moveTextBeforeCalls,
  results.moveLateResults,
  results.moveResultsFirst,
  results.mergeSplitResults,
  results.relinkResult,
  results.addMissingResults,
  results.dropRepeatedResult,
  results.dropOrphan,
  results.sayErrorHadNoText,
  content.dropEmptyContent,
  calls.dropUnfinishedServerCall,
  content.stripInvalidThinking,
  content.dropExtraKey,
  content.dropPrefill,
];

const LISTED_REMOVALS = 5;

export function mends({ mends }: Mender, finding: Finding): boolean {
  return typeof mends === "function" ? mends(finding) : mends.includes(finding.rule);
}

/** One repair for all of `findings`, or nothing if the mender can do nothing for them. */
export function repairWith(
  mender: Mender,
  findings: readonly Finding[],
  examined: Examined,
): Omit<Repair, "findings"> | undefined {
  const draft = new Draft(examined);
  for (const finding of findings) mender.mend(finding, draft);
  const edits = editsOf(draft);
  if (edits.length === 0) return undefined;
  const more = draft.removes.length - LISTED_REMOVALS;
  return {
    title: draft.betas.size > 0 ? `${mender.title}: \`${[...draft.betas].join(",")}\`` : mender.title,
    removes: [...draft.removes.slice(0, LISTED_REMOVALS), ...(more > 0 ? [`${more} more of the kind`] : [])],
    automatic: !mender.optional && findings.some(({ severity }) => severity === "error"),
    edits,
  };
}

/** The repairs on offer for `findings`, in their order. Each is an edit to the text as it is now, so apply one at a time. */
export function repairsFor(examined: Examined, findings: readonly Finding[]): Repair[] {
  const turns = findings.length > 0 ? turnOfEach(listOf(examined.body.messages)) : [];
  return MENDERS.flatMap((mender) => {
    const groups = new Map<unknown, { indexes: number[]; members: Finding[] }>();
    for (const [index, finding] of findings.entries()) {
      if (!mends(mender, finding)) continue;
      const key = mender.wholeRequest ? "" : finding.at[0] === "messages" ? turns[messageOf(finding.at)] : finding.path;
      const group = groups.get(key) ?? { indexes: [], members: [] };
      group.indexes.push(index);
      group.members.push(finding);
      groups.set(key, group);
    }
    return [...groups.values()].flatMap(({ indexes, members }) => {
      const repair = repairWith(mender, members, examined);
      return repair ? [{ ...repair, findings: indexes }] : [];
    });
  }).sort((a, b) => (a.findings[0] ?? 0) - (b.findings[0] ?? 0));
}

/** A number for each message that its neighbours of the same role share, whatever that role is. */
function turnOfEach(messages: readonly unknown[]): number[] {
  let turn = 0;
  return messages.map((message, i) => (fieldOf(message, "role") === fieldOf(messages[i - 1], "role") ? turn : ++turn));
}
