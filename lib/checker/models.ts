import type { Effort, ThinkingType } from "./request.ts";

/** The day on which the model and header tables were last compared with the API's documentation. */
export const TABLE_DATE = "2027-01-02";

export interface Model {
  id: string;
  name: string;
  retired: boolean;
  /** `disputed`: documented as unavailable, but seen to be let through. */
  systemMessages: boolean | "disputed";
  toolChanges: boolean;
  perMessageEffort: boolean;
  prefill: boolean;
  forcedToolChoice: boolean;
  asyncTools: boolean;
  /** Whether it writes a summary on demand. */
  compaction: boolean;
  /** Whether `temperature`, `top_p` and `top_k` may differ from their defaults. */
  sampling: boolean;
  /** Whether an assistant turn may go on with text after its last tool call. */
  textAfterToolUse: boolean;
  /** What a failed prefix check gives by default: a 400 `always`, `either` that or a pass, or there is `none`. */
  prefixCheck: "always" | "either" | "none";
  thinkingTypes: readonly ThinkingType[];
  /** Whether it thinks when the request has no `thinking`. */
  thinksByDefault: boolean;
  /** The thinking type that it refuses at an effort above `high`. */
  lowEffortOnly?: ThinkingType;
  refusedEffort?: Effort;
  /** What may make it ignore a system message that follows tool results. */
  distrusts?: "user words" | "no source";
  /** The largest `max_tokens`, where known. */
  maxTokens?: number;
  /** Whether every model can read its thinking. */
  readByAll: boolean;
  /** The other models whose thinking it reads, without `claude-`. */
  reads: readonly string[];
}

type Traits = Omit<Model, "id" | "name">;

// Each generation is the one before it, with what changed.
const V4_5: Traits = {
  retired: false,
  systemMessages: false,
  toolChanges: false,
  perMessageEffort: false,
  prefill: true,
  forcedToolChoice: true,
  asyncTools: false,
  compaction: false,
  sampling: true,
  textAfterToolUse: false,
  prefixCheck: "none",
  thinkingTypes: ["enabled", "disabled"],
  thinksByDefault: false,
  readByAll: true,
  reads: [],
};
const RETIRED: Traits = { ...V4_5, retired: true };
const V4_6: Traits = {
  ...V4_5,
  prefill: false,
  compaction: true,
  textAfterToolUse: true,
  thinkingTypes: ["adaptive", "enabled", "disabled"],
  maxTokens: 128_000,
};
const V4_7: Traits = { ...V4_6, sampling: false, thinkingTypes: ["adaptive", "disabled"] };
const V4_8: Traits = { ...V4_7, systemMessages: true, toolChanges: true, asyncTools: true };
const V5: Traits = { ...V4_8, thinksByDefault: true, thinkingTypes: ["adaptive"], readByAll: false };
const V5_5: Traits = { ...V5, perMessageEffort: true, forcedToolChoice: false, prefixCheck: "either" };
const V5_6: Traits = { ...V5_5, prefixCheck: "always" };

const OPUS_5_TO_5_5 = ["opus-5", "opus-5-5", "sonnet-5-5", "haiku-5-5"];
const FABLE_5 = ["fable-5", "mythos-5", "opus-5"];
const FABLE_5_1 = [...FABLE_5, "fable-5-1", "mythos-5-1", "opus-5-5"];
const FABLE_5_2 = [...FABLE_5_1, ...OPUS_5_TO_5_5, "fable-5-2", "mythos-5-2"];

function model(name: string, traits: Traits, own: Partial<Traits> = {}): Model {
  return { id: `claude-${name.toLowerCase().replace(/[ .]/g, "-")}`, name, ...traits, ...own };
}

/** Newest first. */
export const MODELS: readonly Model[] = [
  model("Opus 5.6", V5_6, {
    distrusts: "no source",
    reads: [...OPUS_5_TO_5_5, "sonnet-5-6", "fable-5-2", "mythos-5-2"],
  }),
  model("Sonnet 5.6", V5_6, { reads: OPUS_5_TO_5_5 }),
  model("Fable 5.2", V5_6, { reads: FABLE_5_2 }),
  model("Mythos 5.2", V5_6, { reads: FABLE_5_2 }),
  model("Fable 5.1", V5_5, { reads: FABLE_5_1 }),
  model("Mythos 5.1", V5_6, { reads: FABLE_5_1 }),
  model("Opus 5.5", V5_5, { reads: OPUS_5_TO_5_5 }),
  model("Sonnet 5.5", V5_5, {
    thinkingTypes: ["adaptive", "between_tools"],
    lowEffortOnly: "between_tools",
    distrusts: "user words",
    reads: ["haiku-5-5"],
  }),
  model("Haiku 5.5", V5_5, {
    distrusts: "user words",
    forcedToolChoice: true,
    thinkingTypes: V4_7.thinkingTypes,
    lowEffortOnly: "disabled",
  }),
  model("Opus 5", V5, { perMessageEffort: true, thinkingTypes: V4_7.thinkingTypes, lowEffortOnly: "disabled" }),
  model("Fable 5", V5, { reads: [...FABLE_5, "mythos-preview"] }),
  model("Mythos 5", V5, { reads: [...FABLE_5, "mythos-preview"] }),
  model("Sonnet 5", V4_7, { systemMessages: "disputed", asyncTools: true, thinksByDefault: true }),
  model("Opus 4.8", V4_8),
  model("Opus 4.7", V4_7),
  model("Mythos Preview", V4_6, {
    forcedToolChoice: false,
    thinkingTypes: ["adaptive", "enabled"],
    thinksByDefault: true,
    readByAll: false,
  }),
  model("Opus 4.6", V4_6, { refusedEffort: "xhigh" }),
  model("Sonnet 4.6", V4_6),
  model("Haiku 4.5", V4_5, { maxTokens: 64_000 }),
  model("Opus 4.5", V4_5),
  model("Sonnet 4.5", RETIRED),
  model("Opus 4.1", RETIRED),
  model("Opus 4", RETIRED),
  model("Sonnet 4", RETIRED),
  { ...model("Claude 3 and older", RETIRED), id: "claude-3" },
];

const BY_ID = new Map(MODELS.map((row) => [row.id, row]));
const GATEWAY_PREFIX = /^.*[./](?=claude-)/;
const RELEASE_SUFFIX = /(-0|-latest|(-v\d)?[-@]\d{8})?(-v\d(:\d)?)?(\[1m\])?$/;

/** The model behind an id, which may be dated, an alias or a gateway's (`us.anthropic.claude-…-v1:0`). */
export function findModel(id: unknown): Model | undefined {
  if (typeof id !== "string" || id.length > 200) return undefined;
  const bare = GATEWAY_PREFIX.test(id) ? id.replace(GATEWAY_PREFIX, "").replaceAll(".", "-") : id;
  return BY_ID.get(/^claude-([23]|instant)\b/.test(bare) ? "claude-3" : bare.replace(RELEASE_SUFFIX, ""));
}

/** A name to show, such as "Opus 5.6". An unknown id stands for itself. */
export function modelName(id: string): string {
  return findModel(id)?.name ?? id;
}

export function readsThinkingOf(reader: Model, producer: Model): boolean {
  return reader === producer || producer.readByAll || reader.reads.includes(producer.id.slice("claude-".length));
}
