import { rmSync, writeFileSync } from "node:fs";
import { basePath } from "../base-path.ts";
import { runTool } from "../run-tool.mjs";
import { buildAssets } from "./assets.ts";
import { compressFolder } from "./compress.ts";
import { thirdPartyNotices } from "./notices.ts";
import { addServiceWorker } from "./offline.ts";
import { buildPackage } from "./package.ts";
import { addSecurityPolicy } from "./policy.ts";
import { SITE, siteFiles } from "./site-files.ts";

await Promise.all([buildAssets(), buildPackage()]);
runTool("next", "build");

// These serve only prefetching, which no link does.
for (const file of siteFiles(/__next\..*\.txt$/)) rmSync(file);
writeFileSync(`${SITE}/site.json`, JSON.stringify({ basePath }));
// Without this, GitHub Pages leaves out the _next folder.
writeFileSync(`${SITE}/.nojekyll`, "");
writeFileSync(`${SITE}/notices.txt`, thirdPartyNotices());
addSecurityPolicy();
await addServiceWorker(SITE);
await compressFolder(SITE);
