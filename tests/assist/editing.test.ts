import fc from "fast-check";
import { expect, test } from "vitest";
import { insertValue, insertWords, wordsAt } from "@/lib/assist/insert";
import { openingOf } from "@/lib/assist/opening";
import { snippetsFor } from "@/lib/assist/snippets";
import { addSnippet, moveItem, removeItem } from "@/lib/assist/structure";
import { parsePayload } from "@/lib/payload/parse";
import { atCaret, CALL, withCaret } from "./caret";

const read = (text) => parsePayload(text).value;
const placeOf = ({ text, caret }) => ({ text, caret, payload: read(text) });
const point = (caret) => ({ start: caret, end: caret });
const add = (edited, label) =>
  addSnippet(
    placeOf(edited),
    snippetsFor(read(edited.text)).find((snippet) => snippet.label === label),
  );
const lastTypes = ({ text }) =>
  read(text)
    .at(-1)
    .content.map(({ type }) => type);

test.each([
  ["an empty string", `{a: "|"}`, `{a: "it's\\n|"}`],
  ["a placeholder", `{a: "TO|DO: the log"}`, `{a: "it's\\n|"}`],
  ["single quotes", `{a: 'So |'}`, `{a: 'So it\\'s\\n|'}`],
  ["an escape", `{a: "x\\|ty"}`, `{a: "x\\tit's\\n|y"}`],
  ["the block at the caret", `{|type: "text", text: ""}`, `{type: "text", text: "it's\\n|"}`],
  ["an empty message", `{content: [|]}`, `{content: "it's\\n"|}`],
  ["no string", "{a: |}", `{a: "it's\\n"|}`],
])("words fit into %s", (_, before, after) => {
  const { text, caret } = atCaret(before);
  expect(withCaret(insertWords(text, point(caret), "it's\n"))).toBe(after);
});

test("any words read back as they were", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), fc.constantFrom(`[""]`, "['']"), (words, text) => {
      expect(read(insertWords(text, point(2), words).text)).toEqual([words]);
    }),
  );
});

test.each([
  [`{a: "|"}`, { a: { b: 1 } }],
  ["[{}|]", [{}, { b: 1 }]],
  ["[|{}]", [{ b: 1 }, {}]],
])("a value goes into %s", (marked, expected) => {
  const { text, caret } = atCaret(marked);
  expect(read(insertValue(text, point(caret), { b: 1 }).text)).toEqual(expected);
});

const IMAGE = { type: "image" };
const TOOL = { name: "look", input_schema: {} };
const SYSTEM = { role: "system", content: "Be brief." };
const STOP = { role: "user", content: "Stop." };

test.each([
  [IMAGE, { messages: [{ role: "user", content: [{ type: "text", text: "Stop." }, IMAGE] }] }],
  [SYSTEM, { messages: [STOP, SYSTEM] }],
  [TOOL, { messages: [STOP], tools: [TOOL] }],
])("%j neither overwrites words nor breaks the text", (value, expected) => {
  for (const message of [`{role: "user", content: "Stop.|"}`, `{|role: "user", content: "Stop."}`]) {
    const { text, caret } = atCaret(`{messages: [${message}]}`);
    expect(read(insertValue(text, point(caret), value).text)).toEqual(expected);
  }
});

test.each([
  [`{|type: "text", text: "Old"}`, { type: "text", text: "New" }],
  [`{type: "te|xt", text: "Old"}`, { type: "text", text: "New" }],
  [`{system: "O|ld"}`, { system: "New" }],
])("words replace those of %s", (marked, expected) => {
  const { text, caret } = atCaret(marked);
  expect(read(insertWords(text, wordsAt(text, caret), "New").text)).toEqual(expected);
});

test("a block is added after the caret's, and can be moved and removed", () => {
  const added = add(atCaret(`[${CALL}, {role: "user", content: "St|op."}]`), "tool_result");
  expect(lastTypes(added)).toEqual(["text", "tool_result"]);
  expect(withCaret(added)).toContain(`content: "|"`);

  const moved = moveItem(placeOf(added), -1);
  expect(lastTypes(moved)).toEqual(["tool_result", "text"]);
  expect(moveItem(placeOf(moved), -1).text).toBe(moved.text);
  expect(lastTypes(removeItem(placeOf(moved)))).toEqual(["text"]);
});

test("the buttons also move and delete a tool or a block of the prompt, and still add to the messages", () => {
  const onTool = atCaret(`{tools: [{name: "a"}, {name: "b|"}], messages: [${CALL}]}`);
  expect(read(moveItem(placeOf(onTool), -1).text).tools).toEqual([{ name: "b" }, { name: "a" }]);
  expect(read(removeItem(placeOf(removeItem(placeOf(onTool)))).text).tools).toEqual([]);
  expect(read(add(onTool, "user message").text).messages.map(({ role }) => role)).toEqual(["assistant", "user"]);

  const onPrompt = atCaret(`{system: [{type: "text", text: "old"}, {type: "text", text: "new|"}], messages: []}`);
  expect(read(removeItem(placeOf(onPrompt)).text).system).toEqual([{ type: "text", text: "old" }]);
});

test("a starter with nothing new opens on a line for the next message", () => {
  const opening = openingOf(`[\n  ${CALL}\n]`, { messages: read(`[${CALL}]`) });
  expect(withCaret(opening)).toBe(`[\n  ${CALL},\n  |\n]`);
  expect(lastTypes(add(add(opening, "user message"), "text"))).toEqual(["text"]);
});

test("any run of button presses leaves text that parses", () => {
  const press = (edited, button) => {
    const place = placeOf(edited);
    const snippets = snippetsFor(place.payload);
    if (button < 2) return moveItem(place, button ? 1 : -1);
    return button < 6 ? removeItem(place) : addSnippet(place, snippets[button % snippets.length]);
  };
  fc.assert(
    fc.property(fc.array(fc.nat(24), { maxLength: 10 }), (buttons) => {
      const { text } = buttons.reduce(press, atCaret(`{messages: [${CALL}|]}`));
      expect(parsePayload(text).ok, text).toBe(true);
    }),
  );
});
