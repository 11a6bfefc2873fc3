// Times the built `midloop check` at two sizes. Run it with `npx tsx scripts/bench/command.ts` after `npm run build`.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const RUNS = 3;
const REPORT_USAGE = `data:text/javascript,process.on("exit", () => console.error(JSON.stringify(process.resourceUsage())))`;

/** A tool loop. In a faulty one, text comes before every result. */
function loop(messages: number, faulty: boolean): string {
  const rounds = Array.from({ length: (messages - 1) / 2 }, (_, n) => {
    const result = { type: "tool_result", tool_use_id: `t${n}`, content: "a log line\n".repeat(30) };
    return [
      { role: "assistant", content: [{ type: "tool_use", id: `t${n}`, name: "run", input: { n } }] },
      { role: "user", content: faulty ? [{ type: "text", text: "Go on." }, result] : [result] },
    ];
  });
  const opening = { role: "user", content: "Start." };
  return JSON.stringify({ model: "claude-opus-5", max_tokens: 1024, messages: [opening, ...rounds.flat()] });
}

/** The median processor time and peak memory of one command. */
function measure(args: string[]): string {
  const runs = Array.from({ length: RUNS }, (): NodeJS.ResourceUsage => {
    const { stderr } = spawnSync(process.execPath, ["--import", REPORT_USAGE, ...args], {
      stdio: ["ignore", "ignore", "pipe"],
    });
    return JSON.parse(String(stderr).trim().split("\n").at(-1) ?? "");
  });
  const median = (values: number[]) => values.sort((a, b) => a - b)[RUNS >> 1] ?? 0;
  const seconds = median(runs.map((run) => run.userCPUTime + run.systemCPUTime)) / 1e6;
  return `${seconds.toFixed(2)} s, ${Math.round(median(runs.map((run) => run.maxRSS)) / 1024)} MB`;
}

const folder = mkdtempSync(join(tmpdir(), "midloop-bench-"));
const rows = [3, 9_999, 99_999].map((messages) => {
  const check = (text: string, ...flags: string[]) => {
    writeFileSync(join(folder, "request"), text);
    return measure(["dist/cli.js", "check", join(folder, "request"), ...flags]);
  };
  const faulty = loop(messages, true);
  return {
    messages,
    megabytes: (faulty.length / 1e6).toFixed(1),
    valid: check(loop(messages, false)),
    faulty: check(faulty),
    "faulty, as Python": check(faulty.replaceAll('"', "'")),
    "faulty, with --fix": check(faulty, "--fix"),
  };
});
rmSync(folder, { recursive: true });
console.table(rows);
console.log(`Node alone: ${measure(["-e", ""])}`);
