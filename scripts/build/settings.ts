/** `BASE_PATH` as Next wants it: empty, or with a slash before and none after. */
export const basePath = (process.env.BASE_PATH ?? "").replace(/\/+$/, "").replace(/^(?=[^/])/, "/");

/** The folder that the site is built into. */
export const SITE = process.env.SITE_DIR || "out";
