import { readdirSync } from "node:fs";
import { join } from "node:path";

export const SITE = "out";

export const siteFiles = (pattern: RegExp, folder = SITE) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => pattern.test(name))
    .map((name) => join(folder, name));
