import { buildAssets } from "./assets.ts";
import { buildPackage } from "./package.ts";
import { SITE } from "./settings.ts";
import { buildSite } from "./site.ts";

// The command serves out/, so a site that goes elsewhere needs no new command.
await Promise.all([buildAssets(), SITE === "out" && buildPackage()]);
await buildSite();
