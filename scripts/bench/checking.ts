import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { historyOf } from "../../lib/checker/history.ts";
import { interleaved, timed } from "./sampling.ts";
import { ms, printTable, ratioRow, TARGET_HEADS } from "./table.ts";

const { checkRequest }: typeof import("../../lib/index.ts") = await import(
  pathToFileURL(resolve("dist/index.js")).href
);

const KINDS = ["valid", "full of faults", "with thinking"] as const;
const SIZES = [1000, 10_000, 100_000];

function toolLoop(length: number, kind: (typeof KINDS)[number]): string {
  const messages: unknown[] = [{ role: "user", content: "Find out why the nightly build fails." }];
  for (let step = 0; messages.length + 2 <= length; step++) {
    const id = `toolu_01${String(step).padStart(22, "0")}`;
    const opening =
      kind === "with thinking"
        ? { type: "thinking", thinking: "", signature: `signature-${step}` }
        : { type: "text", text: `Now the log of step ${step}.` };
    const call = { type: "tool_use", id, name: "bash", input: { command: `tail build/step-${step}.log` } };
    const result = {
      type: "tool_result",
      tool_use_id: id,
      content: `step ${step}: compiled 14 files in 2.1 s\n`.repeat(4),
    };
    const reply = kind === "full of faults" ? [{ type: "text", text: "Go on." }, result] : [result];
    messages.push({ role: "assistant", content: [opening, call] }, { role: "user", content: reply });
  }
  const tools = [{ name: "bash", input_schema: { type: "object" } }];
  return JSON.stringify({ model: "claude-opus-5-6", max_tokens: 1024, tools, messages });
}

async function againstParsing() {
  const text = toolLoop(1000, "valid");
  const request = JSON.parse(text);
  const runs = [
    () => ({ parse: timed(() => JSON.parse(text)) }),
    () => ({ check: timed(() => checkRequest(request)) }),
  ];
  await interleaved(300, runs);
  const result = await interleaved<"parse" | "check">(300, runs);
  return ratioRow("`checkRequest` on 1,000 messages against `JSON.parse`", result("check"), result("parse"), 0.5);
}

async function growth(kind: (typeof KINDS)[number], folder: string): Promise<string[][]> {
  const status = kind === "full of faults" ? 400 : 200;
  const runs = SIZES.map((size) => {
    const text = toolLoop(size, kind);
    const file = join(folder, `${size}.json`);
    writeFileSync(file, text);
    const request = JSON.parse(text);
    const history = kind === "with thinking" ? historyOf(JSON.parse(text)) : undefined;
    const args = ["dist/cli.js", "check", file, ...(history ? ["--previous", file] : [])];
    if (checkRequest(request, { history }).status !== status)
      throw new Error(`The sample "${kind}" is not a ${status}.`);
    return () => ({
      [`\`checkRequest\`${size}`]: timed(() => checkRequest(request, { history })),
      [`\`midloop check\`${size}`]: timed(() => spawnSync(process.execPath, args, { stdio: "ignore" })),
    });
  });
  const result = await interleaved(5, runs);
  return ["`checkRequest`", "`midloop check`"].map((name) => [
    `${name}, ${kind}`,
    ...SIZES.map((size) => ms(result(name + size))),
  ]);
}

export async function benchChecking() {
  printTable(TARGET_HEADS, [await againstParsing()]);
  const folder = mkdtempSync(join(tmpdir(), "midloop-bench-"));
  const rows: string[][] = [];
  for (const kind of KINDS) rows.push(...(await growth(kind, folder)));
  rmSync(folder, { recursive: true });
  printTable(["Messages", ...SIZES.map((size) => size.toLocaleString("en"))], rows.toSorted());
}
