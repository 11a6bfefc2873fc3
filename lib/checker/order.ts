import type { Rule, ShapeRule } from "./rule.ts";
import { bindingNeedsHeader, clearAtNoBeta, effortNoBeta } from "./rules/beta-fields.ts";
import { imageInAssistant, toolResultInAssistant, toolUseInUser } from "./rules/block-roles.ts";
import { messagesEmpty, textEmpty, textWhitespace, userContentEmpty } from "./rules/empty-content.ts";
import { blockTypeUnknown, bodyNotJson, extraField, fieldRequired, fieldType } from "./rules/fields.ts";
import { betaUnknown, modelNotFound, versionHeader } from "./rules/headers.ts";
import { requestTooLarge } from "./rules/limits.ts";
import { textAfterToolUse, textBeforeToolResult, toolResultMissing } from "./rules/missing-results.ts";
import { prefillEnding, prefillUnsupported } from "./rules/prefill.ts";
import { toolErrorEmpty, toolErrorNotText, toolResultMixed, toolsetNameMissing } from "./rules/result-content.ts";
import { openaiMessageField, roleTool, roleUnknown } from "./rules/roles.ts";
import { redirectInOwnMessage, toolResultsSplit } from "./rules/split-turns.ts";
import { toolResultDuplicate, toolResultUnexpectedId, toolUseIdDuplicate } from "./rules/stray-results.ts";
import { systemBlockType, systemContentEmpty, systemFieldMisused } from "./rules/system-content.ts";
import { effortModelUnsupported, systemModelUnsupported, toolChangeUnsupported } from "./rules/system-models.ts";
import { systemAfterAssistant, systemBeforeUser, systemFirst, toolChangeAfterPause } from "./rules/system-placement.ts";
import { toolResultContentType, toolUseIdPattern, toolUseInputNotObject } from "./rules/tool-block-fields.ts";
import {
  toolNameDuplicate,
  toolOpenaiShape,
  toolSchemaRequired,
  toolSchemaUnsupported,
} from "./rules/tool-definitions.ts";

// Every rule, in the order in which the API finds faults. It reports only the first.

export const LIMIT_RULES = [requestTooLarge];

export const HEADER_RULES = [versionHeader, betaUnknown, modelNotFound];

/** The first rule that explains a fault owns it, so the general ones come last. */
export const SHAPE_RULES: readonly ShapeRule[] = [
  bodyNotJson,
  roleTool,
  roleUnknown,
  openaiMessageField,
  clearAtNoBeta,
  effortNoBeta,
  bindingNeedsHeader,
  toolUseIdPattern,
  toolUseInputNotObject,
  toolResultContentType,
  toolOpenaiShape,
  toolSchemaRequired,
  blockTypeUnknown,
  fieldRequired,
  extraField,
  fieldType,
];

/** Within a stage the earliest message comes first, and within a message the rule listed first. */
export const STAGES: readonly (readonly Rule[])[] = [
  [toolNameDuplicate, toolSchemaUnsupported],
  [
    messagesEmpty,
    userContentEmpty,
    textEmpty,
    textWhitespace,
    toolResultInAssistant,
    toolUseInUser,
    imageInAssistant,
    toolErrorEmpty,
    toolErrorNotText,
    toolResultMixed,
    systemContentEmpty,
    systemBlockType,
    systemFieldMisused,
  ],
  [systemFirst, systemAfterAssistant, systemBeforeUser, toolChangeAfterPause],
  [
    toolUseIdDuplicate,
    toolResultUnexpectedId,
    toolResultDuplicate,
    textBeforeToolResult,
    toolResultMissing,
    textAfterToolUse,
    toolsetNameMissing,
  ],
  [toolChangeUnsupported, effortModelUnsupported],
  [systemModelUnsupported],
  [prefillUnsupported, prefillEnding],
  [toolResultsSplit, redirectInOwnMessage],
];
