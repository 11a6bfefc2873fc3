import { fieldOf } from "../checker/json.ts";
import type { Block } from "../checker/request.ts";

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
