import fc from "fast-check";
import { expect, test } from "vitest";
import { toJson } from "@/lib/diagnose/copy";
import { diagnose } from "@/lib/diagnose/diagnose";
import { previewDiff } from "@/lib/diagnose/diff";
import { fixAll } from "@/lib/diagnose/fix-all";
import { applyTextEdits } from "@/lib/payload/splice";
import { assistant, text, user } from "../checker/build";
import { FORMS, SECRET } from "../payload/forms";

const call = (id) => ({ type: "tool_use", id, name: "run", input: {} });
const result = (id, content = `output of ${id}`) => ({ type: "tool_result", tool_use_id: id, content });
const unrecorded = (id) => result(id, "No result was recorded for this call.");
const system = (content) => ({ role: "system", content });
const request = (...messages) => ({
  model: "claude-opus-5",
  max_tokens: 64,
  messages: [user(text("Go.")), ...messages],
});
const mended = (body) => JSON.parse(toJson(fixAll(JSON.stringify(body, null, 2)).text));

test.each([
  [
    "a late result moves up, and its emptied message goes",
    [
      assistant(call("a")),
      { role: "user", content: "Wait." },
      assistant(text("OK.")),
      user(result("a")),
      user(text("Well?")),
    ],
    [assistant(call("a")), user(result("a"), text("Wait.")), assistant(text("OK.")), user(text("Well?"))],
  ],
  ["a final call is answered", [assistant(call("a"))], [assistant(call("a")), user(unrecorded("a"))]],
  [
    "a system message between a call and its result moves down",
    [assistant(call("a")), system("Stop."), user(result("a"))],
    [assistant(call("a")), user(result("a")), system("Stop.")],
  ],
  [
    "a loop ported from another API keeps its output",
    [
      {
        role: "assistant",
        content: null,
        tool_calls: ["a", "b"].map((id) => ({ id, function: { name: "run", arguments: "{}" } })),
      },
      ...["a", "b"].map((id) => ({ role: "tool", tool_call_id: id, content: `output of ${id}` })),
    ],
    [assistant(call("a"), call("b")), user(result("a"), result("b"))],
  ],
  [
    "ids stay distinct when their characters are replaced",
    [assistant(call("a.b"), call("a:b")), user(result("a.b", "1"), result("a:b", "2"))],
    [assistant(call("a_b"), call("a_b_1_1")), user(result("a_b", "1"), result("a_b_1_1", "2"))],
  ],
])("%s", (_name, broken, expected) => {
  expect(mended(request(...broken))).toEqual(request(...expected));
});

test("output is never given to another call unasked, and its removal is said", () => {
  const input = JSON.stringify(request(assistant(call("a")), user(result("b"))));
  const { applied, text: fixed } = fixAll(input);
  expect(fixed).not.toContain("output of b");
  expect(applied.flatMap(({ removes }) => removes)).toEqual(["the result for `b` and its output"]);
  const relink = diagnose(input).repairs.find(({ automatic }) => !automatic);
  expect(JSON.parse(applyTextEdits(input, relink.edits)).messages[2]).toEqual(user(result("a", "output of b")));
});

test("split results are merged only on request", () => {
  const input = JSON.stringify(
    request(assistant(call("a"), call("b")), user(result("a")), user(result("b")), { role: "user", content: "Next." }),
  );
  expect(fixAll(input).text).toBe(input);
  const [merge] = diagnose(input).repairs;
  expect(JSON.parse(applyTextEdits(input, merge.edits)).messages.slice(2)).toEqual([
    user(result("a"), result("b"), text("Next.")),
  ]);
});

test("a repair keeps the comments, quotes and layout around it", () => {
  const input = `messages = [  # from the log
    {'role': 'user', 'content': "Go."},
    {'role': 'assistant', 'content': [ToolUseBlock(id='a', input={}, name='run', type='tool_use')]},
    {'role': 'user', 'content': 'Never mind.'},  # typed mid-call
]`;
  expect(fixAll(input).text).toBe(
    input.replace(
      "'Never mind.'",
      `[
        {
            'type': 'tool_result',
            'tool_use_id': 'a',
            'content': 'No result was recorded for this call.'
        },
        {'type': 'text', 'text': 'Never mind.'}
    ]`,
    ),
  );
});

test("a bare array grows into a body when the repair needs one", () => {
  const { text: fixed, diagnosis } = fixAll(JSON.stringify([system("Be brief."), user(text("Go."))]));
  expect(JSON.parse(fixed)).toMatchObject({ system: [text("Be brief.")], messages: [user(text("Go."))] });
  expect(diagnosis.verdict.status).toBe(200);
});

test("any tangle of calls, results and text is mended to 200 without new output or lost words", () => {
  const id = fc.constantFrom("a", "b", "c.d");
  const words = fc.constantFrom("one", "it's $two", "");
  const message = fc.oneof(
    fc
      .array(
        fc.oneof(
          id.map((name) => result(name)),
          words.map(text),
        ),
        { maxLength: 3 },
      )
      .map((blocks) => user(...blocks)),
    fc
      .array(fc.oneof(id.map(call), words.map(text)), { minLength: 1, maxLength: 3 })
      .map((blocks) => assistant(...blocks)),
    words.map((content) => ({ role: "user", content })),
    id.map((name) => ({ role: "tool", tool_call_id: name, content: `output of ${name}` })),
    fc.constant(system("one")),
  );
  const count = (json, part) => json.split(part).length;
  fc.assert(
    fc.property(fc.array(message, { maxLength: 8 }), fc.constantFrom(...Object.values(FORMS)), (messages, write) => {
      const body = request(...messages, user(text("End.")));
      const fixed = fixAll(write(body, []));
      expect(fixed.diagnosis.verdict?.error, fixed.text).toBeUndefined();
      const [before, after] = [JSON.stringify(body), toJson(fixed.text)];
      expect(count(after, "output of")).toBeLessThanOrEqual(count(before, "output of"));
      expect(count(after, "it's $two")).toBe(count(before, "it's $two"));
    }),
    { numRuns: 600 },
  );
});

test("thousands of faults are summarised, and mended in one round", () => {
  const rounds = Array.from({ length: 3000 }, (_, n) => [
    assistant(call(`t${n}`)),
    user(text("Look."), result(`t${n}`)),
  ]);
  const input = JSON.stringify(request(...rounds.flat()));
  const { verdict, omitted, outline } = diagnose(input);
  expect(verdict.findings).toHaveLength(100);
  expect(omitted).toEqual([{ rule: "text-before-tool-result", severity: "error", count: 2900 }]);
  expect(outline.length).toBeLessThan(250);
  expect(outline.reduce((sum, row) => sum + row.count, 0)).toBe(6001);
  expect(fixAll(input)).toMatchObject({
    applied: [{ title: "Move the results first" }],
    diagnosis: { verdict: { status: 200 } },
  });
});

test.each(["curl", "curl from a browser"])("a preview of %s shows the change and no credentials", (form) => {
  const input = FORMS[form](request(assistant(call("a")), user(text("Stop."))), []);
  const lines = previewDiff(input, fixAll(input).text);
  expect(
    lines
      .filter(({ kind }) => kind === "added")
      .map((line) => line.text)
      .join(),
  ).toContain("No result was recorded");
  expect(JSON.stringify(lines)).not.toContain(SECRET);
});

test("a preview of one change to a long text shows only that change", () => {
  const before = Array.from({ length: 20_000 }, (_, n) => `line ${n}`).join("\n");
  const changed = previewDiff(before, before.replace("line 500\n", "")).filter(({ kind }) => kind !== "same");
  expect(changed).toEqual([{ kind: "removed", text: "line 500" }]);
});
