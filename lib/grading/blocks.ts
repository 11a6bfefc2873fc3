import { fieldOf, listOf, sameJson } from "../checker/json.ts";
import { type Block, blocksOf } from "../checker/request.ts";

/** The text that Claude reads in a block: its own, or that of the result or plain-text document which it is. */
export function textIn(block: Block): string {
  return linesIn(block).join("\n");
}

function linesIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  if (Array.isArray(value)) return value.flatMap(linesIn);
  if (!value || typeof value !== "object") return [];
  const plain = fieldOf(value, "type") === "text" ? ["text", "data"] : [];
  return [...plain, "content", "source"].flatMap((key) => linesIn(fieldOf(value, key)));
}

export function isError(block: Block): boolean {
  return block.type === "tool_result" && (block.is_error === true || block.status === "failed");
}

/** Whether Claude reads two blocks alike. Key order, cache markers and spelt-out defaults make no difference. */
export function sameBlock(a: Block, b: Block): boolean {
  return a.type === b.type && sameJson(essenceOf(a), essenceOf(b));
}

function essenceOf(block: Block): Record<string, unknown> {
  const fields = Object.fromEntries(Object.entries(block).filter((field) => !isDefault(...field)));
  if (block.type !== "tool_result") return fields;
  const content = blocksOf(block).map(essenceOf);
  return { ...fields, content, is_error: isError(block), status: block.status === "running" };
}

function isDefault(key: string, value: unknown): boolean {
  if (key === "caller" && fieldOf(value, "type") === "direct") return true;
  return value === null || key === "cache_control" || (key === "citations" && listOf(value).length === 0);
}
