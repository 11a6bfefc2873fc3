import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

test("installed from its tarball, it checks a request and serves the site", { timeout: 180_000 }, async () => {
  const [source, cwd] = ["source", "user"].map((name) => mkdtempSync(join(tmpdir(), `midloop-${name}-`)));
  onTestFinished(() => {
    for (const folder of [source, cwd]) rmSync(folder, { recursive: true });
  });
  const run = (command, input) => execSync(command, { cwd, input, encoding: "utf8", stdio: "pipe" }).trim();

  // Packed from a copy with no scripts, since `prepare` would rebuild the site under the other tests.
  const { scripts: _, ...manifest } = JSON.parse(readFileSync("package.json", "utf8"));
  for (const folder of manifest.files) cpSync(folder, join(source, folder), { recursive: true });
  writeFileSync(join(source, "package.json"), JSON.stringify(manifest));
  writeFileSync(join(cwd, "package.json"), "{}");
  run(`npm install --offline ./${run(`npm pack --silent "${source}"`)}`);

  expect(JSON.parse(run("npx --no midloop check --json -", '[{"role": "user", "content": "Hi"}]')).status).toBe(200);
  expect(
    run(
      "node --input-type=module",
      'import { checkRequest } from "midloop"; console.log(String(checkRequest({}).status))',
    ),
  ).toBe("400");

  const server = spawn(process.execPath, ["node_modules/midloop/dist/cli.js", "--port", "0"], { cwd });
  onTestFinished(() => void server.kill());
  const [url] = /http:\S+/.exec(String(await once(server.stdout, "data")));
  expect(await (await fetch(`${url}scenarios/mid-loop-redirect/`)).text()).toContain("<textarea");
});
