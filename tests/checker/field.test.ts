import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { checkRequest } from "@/lib/index";

const cases = readFileSync("tests/fixtures/field.jsonl", "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test.each(cases)("$id", ({ request, betas, history, expect: wanted }) => {
  const { status, error, findings } = checkRequest(request, { betas, history });
  expect(status).toBe(wanted.status);
  if (wanted.message) expect(error.message).toBe(wanted.message);
  if (wanted.contains) expect(error.message).toContain(wanted.contains);
  expect(findings.filter(({ severity }) => severity === "error")).toHaveLength(status === 200 ? 0 : 1);
});
