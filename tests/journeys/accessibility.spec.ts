import { expect } from "@playwright/test";
import { expectAccessible, expectNoSidewaysScroll, monacoReady, send, test } from "./workbench";

const PAGES = ["/", "/learn/redirect/", "/learn/tools/", "/scenarios/clean-slate/", "/no-such-page/"];

for (const colorScheme of ["light", "dark"]) {
  test.describe(colorScheme, () => {
    test.use({ colorScheme });

    test("pages to read pass axe, and fit 320 px", async ({ page }) => {
      for (const path of PAGES) {
        await page.setViewportSize({ width: 1280, height: 720 });
        await page.goto(path);
        await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
        await expectAccessible(page);
        await page.setViewportSize({ width: 320, height: 640 });
        await expectNoSidewaysScroll(page);
      }
    });

    test("the workbench passes axe with each verdict, hints and the solution", async ({ page }) => {
      await page.goto("/scenarios/one-edited-word/");
      await monacoReady(page);
      await send(page, "rejected");
      await expectAccessible(page);
      while (await page.getByRole("button", { name: /hint/i }).count()) {
        await page.getByRole("button", { name: /hint/i }).click();
      }
      await page.getByRole("button", { name: "Solution" }).click();
      await expectAccessible(page);
      await page.getByRole("button", { name: "Put the solution in the editor" }).click();
      await send(page, "met");
      await expectAccessible(page);
      await page.getByRole("combobox", { name: "Model" }).selectOption("Opus 5");
      await send(page, "missed");
      await expectAccessible(page);
      await page.setViewportSize({ width: 320, height: 640 });
      await expectNoSidewaysScroll(page);
    });
  });
}

test("a chosen theme is remembered", async ({ page }) => {
  await page.goto("/", { waitUntil: "networkidle" });
  await page.getByRole("button", { name: /light and dark/ }).click();
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});
