import type { Path } from "../checker/types.ts";
import { Layout } from "./layout.ts";
import type { Span } from "./tokens.ts";

/** Gives the span of the value at a path, or of its nearest ancestor. `withKey` takes in a property's key too. */
type Locate = (path: Path, options?: { withKey?: boolean }) => Span;

/** Both count from 1, and the column is in UTF-16 units, as in editors. */
export interface Position {
  line: number;
  column: number;
}

/** For text that parses. Nothing is read until the first path is asked for. */
export function locator(text: string): Locate {
  let layout: Layout | undefined;
  return (path, options) => {
    layout ??= new Layout(text);
    const entry = layout.nearest(path);
    const { start, end } = options?.withKey ? entry : entry.value;
    return { start, end };
  };
}

/** Turns offsets into lines and columns, reading the text once however many are asked for. */
export function positioner(text: string): (offset: number) => Position {
  const starts = [text.startsWith("\uFEFF") ? 1 : 0];
  for (const lineBreak = /\r\n?|\n/g; lineBreak.test(text); ) starts.push(lineBreak.lastIndex);
  return (offset) => {
    const index = lastAtOrBefore(starts, offset);
    return { line: index + 1, column: Math.max(0, offset - (starts[index] ?? 0)) + 1 };
  };
}

/** The index of the last of some ascending offsets that is not past `offset`, or 0. */
export function lastAtOrBefore(offsets: readonly number[], offset: number): number {
  let low = 0;
  for (let high = offsets.length; high - low > 1; ) {
    const middle = (low + high) >>> 1;
    if ((offsets[middle] ?? 0) <= offset) low = middle;
    else high = middle;
  }
  return low;
}
