import { rmSync } from "node:fs";
import { build } from "esbuild";
import { runTool } from "../run-tool.mjs";

/** The library and the command, with everything that they use bundled in. */
export async function buildPackage() {
  rmSync("dist", { recursive: true, force: true });
  const common = { bundle: true, format: "esm", target: "node20", mainFields: ["module", "main"] as string[] } as const;
  await Promise.all([
    build({ ...common, entryPoints: ["lib/index.ts"], outfile: "dist/index.js", platform: "neutral" }),
    build({
      ...common,
      entryPoints: { cli: "lib/cli/main.ts" },
      outdir: "dist",
      platform: "node",
      // Bundled CommonJS packages ask for Node's own modules with `require`.
      banner: { js: 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);' },
    }),
  ]);
  runTool("tsc", "-p", "tsconfig.types.json");
}
