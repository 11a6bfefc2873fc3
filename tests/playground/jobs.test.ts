import fc from "fast-check";
import { expect, test } from "vitest";
import { MAX_EDITED } from "@/lib/payload/size";
import { EMPTY_INPUT } from "@/lib/playground/input";
import { JOBS } from "@/lib/playground/jobs";
import { readRequestLink, requestLink } from "@/lib/playground/request-link";
import { scrub } from "@/lib/playground/scrub";
import { checksum, pack } from "@/lib/share/pack";
import { FORMS, SECRET } from "../payload/forms";

const saying = (content) => ({ model: "claude-opus-5-6", max_tokens: 64, messages: [{ role: "user", content }] });
const inputOf = (text, previous = "") => ({ ...EMPTY_INPUT, text, previous });
const opened = (link) => readRequestLink(link.slice(link.indexOf("#")));

test("a half-typed command loses its key, and keeps the conversation's own words", () => {
  const broken = FORMS.curl(saying("My password: swordfish"), []).replace("64,", "64");
  expect(scrub(broken, { keepBody: true })).toBe(broken.replace(SECRET, () => "$ANTHROPIC_API_KEY"));
});

test("a key inside the request is judged as it is, but neither kept nor shared", () => {
  const text = JSON.stringify(saying(`Use ${SECRET}`));
  const report = JOBS.report(inputOf(text, text));
  expect(report.scrubbed).toBeUndefined();
  expect(JSON.stringify([report.kept, report.diagnosis, opened(JOBS.link(inputOf(text, text)))])).not.toContain(SECRET);
});

test("the report on a large request is small, and its excerpts hold no key", () => {
  const body = { ...saying(`${"x".repeat(MAX_EDITED)} ${SECRET}${"z".repeat(60)}`), ["k".repeat(MAX_EDITED)]: 1 };
  const report = JOBS.report(inputOf(JSON.stringify(body)));
  expect(report.excerpts[0].changed).toMatch(/^"kkk/);
  expect(JSON.stringify(report)).not.toContain("zzz");
  expect(JSON.stringify(report).length).toBeLessThan(20_000);
});

test("a link carries any text", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), (text) => {
      expect(opened(`${requestLink(inputOf(text))}).`)).toEqual(inputOf(text));
    }),
  );
});

test("a link that is cut off, of another shape or inflates past the limit is refused", () => {
  const forged = (value) => `#request=${checksum(pack(value))}-${pack(value)}`;
  const bomb = inputOf("x".repeat(5_000_000));
  expect(opened(forged(inputOf("x")))).toEqual(inputOf("x"));
  for (const link of [forged(inputOf("x")).slice(0, -1), forged({ text: 1 }), forged(bomb), "#request="]) {
    expect(opened(link)).toBe("damaged");
  }
  expect(requestLink(bomb)).toBeUndefined();
  expect(opened("#main")).toBeUndefined();
});
