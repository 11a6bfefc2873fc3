import { readdirSync } from "node:fs";
import { join } from "node:path";
import { SITE } from "./settings.ts";

export const siteFiles = (pattern: RegExp, folder = SITE) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => pattern.test(name))
    .map((name) => join(folder, name));
