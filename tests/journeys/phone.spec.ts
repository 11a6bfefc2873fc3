import { expect } from "@playwright/test";
import { editorOf, expectAccessible, expectNoSidewaysScroll, PHONE, send, test } from "./workbench";

test.use(PHONE);

async function pick(page, menu, option) {
  const select = page.getByRole("combobox", { name: menu });
  await select.selectOption({ label: await select.locator("option", { hasText: option }).first().textContent() });
}

async function tick(page, header) {
  await page.getByRole("button", { name: "Beta headers" }).tap();
  await page.getByRole("checkbox", { name: header }).tap();
  await page.getByRole("button", { name: "Close" }).tap();
}

test("a phone finishes the first scenario without typing", async ({ page }) => {
  await page.goto("/scenarios/mid-loop-redirect/");
  await send(page, "rejected");
  await pick(page, "Add", "tool_result");
  await pick(page, "Insert", "head and tail");
  await send(page, "rejected");
  await page.getByRole("button", { name: "Move down" }).tap();

  await send(page, "met");
  await expect(editorOf(page)).toHaveJSProperty("tagName", "TEXTAREA");
  await expectNoSidewaysScroll(page);
});

test("tapping a drawn block selects it for the buttons", async ({ page }) => {
  await page.goto("/scenarios/queued-message/");
  await send(page, "rejected");
  await page
    .getByRole("region", { name: "Conversation" })
    .getByRole("button", { name: /^tool_result/ })
    .last()
    .tap();
  await page.getByRole("button", { name: "Move up" }).tap();
  await send(page, "met");
});

test("a phone swaps the prompt for an older one", async ({ page }) => {
  await page.goto("/scenarios/resume-after-a-release/");
  await pick(page, "Go to", "The prompt");
  await pick(page, "Insert", "Replace with: The prompt in 1.9");
  await send(page, "met");
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
});

test("a phone moves a tool's definition into a system message", async ({ page }) => {
  await page.goto("/scenarios/define-a-late-tool/");
  await pick(page, "Go to", "get_tides");
  await page.getByRole("button", { name: "Delete" }).tap();
  await pick(page, "Add", "system message");
  await pick(page, "Add", "by definition");
  await pick(page, "Insert", "The plugin's tool");
  await tick(page, "inline-tools");
  await send(page, "met");
});

test("a phone restores a result and sets up context editing, typing one name", async ({ page }) => {
  await page.goto("/scenarios/clear-old-results/");
  await expect(page.getByRole("combobox", { name: "Add" })).toBeVisible();
  await page.getByRole("region", { name: "Conversation" }).getByRole("button", { name: "[cleared]" }).tap();
  await pick(page, "Insert", "Replace with: Page 1");
  await pick(page, "Add", "clear all but");
  await editorOf(page).pressSequentially("read_tender");
  await tick(page, "context-management");
  await send(page, "met");
});
