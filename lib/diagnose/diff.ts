import { structuredPatch } from "diff";
import { withoutCredentials } from "./copy.ts";

export interface DiffLine {
  /** A `gap` stands for lines that are not shown. */
  kind: "same" | "removed" | "added" | "gap";
  text: string;
}

const KINDS = { " ": "same", "-": "removed", "+": "added" } as const;
const MAX_LINES = 200;
const MAX_WIDTH = 160;
/** Only the first stretch of a huge change is compared, so a preview is always quick. */
const WINDOW = 50_000;

/** A short preview of what a repair changes, by line. It shows no credentials. */
export function previewDiff(before: string, after: string): DiffLine[] {
  const [old, mended] = [withoutCredentials(before), withoutCredentials(after)];
  let same = 0;
  while (same < old.length && old[same] === mended[same]) same++;
  const from = Math.max(0, same - 4 * MAX_WIDTH);
  const start = from > 0 ? from + old.slice(from, same).indexOf("\n") + 1 : 0;
  const [oldLines, newLines] = [old, mended].map((text) => folded(text.slice(start, same + WINDOW)));
  const { hunks } = structuredPatch("", "", oldLines ?? "", newLines ?? "", "", "", { context: 2 });

  const lines = hunks.flatMap((hunk, n): DiffLine[] => [
    ...(n > 0 ? [{ kind: "gap" as const, text: "" }] : []),
    ...hunk.lines.flatMap((line) => {
      const kind = KINDS[line.charAt(0) as keyof typeof KINDS];
      return kind ? [{ kind, text: line.length > MAX_WIDTH ? `${line.slice(1, MAX_WIDTH)}…` : line.slice(1) }] : [];
    }),
  ]);
  return lines.length > MAX_LINES ? [...lines.slice(0, MAX_LINES), { kind: "gap", text: "" }] : lines;
}

/** Breaks long lines before each object, so that a change to minified text shows as a few short lines. */
function folded(text: string): string {
  return text
    .split(/\r?\n/)
    .map((line) => (line.length > MAX_WIDTH ? line.replace(/(?<=[,[] ?)(?=\^?\{)/g, "\n") : line))
    .join("\n");
}
