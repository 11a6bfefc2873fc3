import { expect } from "@playwright/test";
import { editorOf, monacoReady, PHONE, send, sendButton, test, write } from "./workbench";

const SCENARIO = "/scenarios/mid-loop-redirect/";

test("a paste of megabytes into a scenario is refused, and the draft stays", async ({ page }) => {
  await page.goto(SCENARIO);
  await monacoReady(page);
  await editorOf(page).focus();
  await editorOf(page).evaluate((editor) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "a line\n".repeat(1_000_000));
    editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  });
  await expect(page.getByRole("main").getByRole("alert").filter({ hasText: "Not pasted" })).toBeVisible();
  await send(page, "rejected");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a keyboard's long insertion goes in at once", async ({ page }) => {
    await page.goto(SCENARIO);
    await expect(sendButton(page)).toBeEnabled();
    const text = `[${"\n ".repeat(30_000)}{"role": "user", "content": "Hi"}]`;
    await write(page, text);
    expect(await editorOf(page).inputValue()).toBe(text);
    await send(page, "missed");
  });
});
