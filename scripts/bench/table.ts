export const ms = (time: number) => `${time < 10 ? time.toFixed(2) : Math.round(time).toLocaleString("en")} ms`;

/** As Markdown, ready for docs/figures.md. */
export function printTable(heads: string[], rows: string[][]) {
  for (const cells of [heads, heads.map(() => "---"), ...rows]) console.log(`| ${cells.join(" | ")} |`);
  console.log();
}

export const TARGET_HEADS = ["Measure", "Result", "Target", "Met"];

export const targetRow = (measure: string, result: string, target: string, met: boolean) => [
  measure,
  result,
  target,
  met ? "yes" : "**missed**",
];

export function ratioRow(measure: string, time: number, baseline: number, limit: number): string[] {
  const result = `${(time / baseline).toFixed(2)} × (${ms(time)} against ${ms(baseline)})`;
  return targetRow(measure, result, `at most ${limit} ×`, time / baseline <= limit);
}
