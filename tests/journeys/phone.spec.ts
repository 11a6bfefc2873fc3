import { expect } from "@playwright/test";
import { editorOf, expectNoSidewaysScroll, PHONE, send, test } from "./workbench";

test.use(PHONE);

async function pick(page, menu, option) {
  const select = page.getByRole("combobox", { name: menu });
  await select.selectOption({ label: await select.locator("option", { hasText: option }).first().textContent() });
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
