import { runTool } from "../run-tool.mjs";
import { buildAssets } from "./assets.ts";
import { buildPackage } from "./package.ts";

await Promise.all([buildAssets(), buildPackage()]);
runTool("next", "build");
