import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { buildSync } from "esbuild";
import { afterAll } from "vitest";

/** A scratch folder with the command bundled into it, as it is when installed. */
export function install() {
  const folder = mkdtempSync(join(tmpdir(), "midloop-"));
  const cli = join(folder, "dist/cli.mjs");
  afterAll(() => rmSync(folder, { recursive: true }));
  buildSync({
    entryPoints: ["lib/cli/main.ts"],
    outfile: cli,
    bundle: true,
    format: "esm",
    platform: "node",
    mainFields: ["module", "main"],
    banner: { js: 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);' },
  });
  return {
    folder,
    cli,
    write(name, content) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), content);
      return name;
    },
    run: (args, input = "") =>
      spawnSync(process.execPath, [cli, ...args], { cwd: folder, input, encoding: "utf8", maxBuffer: 1 << 26 }),
  };
}
