import type { BrowserContext } from "@playwright/test";
import { inNewBrowser, openThrottled, painted, serviceWorkerReady } from "./browser.ts";
import { interleaved } from "./sampling.ts";
import { sampleExport } from "./study-log.ts";
import { printTable, ratioRow, TARGET_HEADS } from "./table.ts";

const PAGES = ["/drill/", "/progress/"];
const [SHORT, LONG] = [200, 20_000];

async function importLog(context: BrowserContext, site: string, entries: number) {
  const page = await context.newPage();
  await page.goto(`${site}/progress/`);
  const file = {
    name: "log.json",
    mimeType: "application/json",
    buffer: Buffer.from(sampleExport(entries, new Date())),
  };
  await page.getByLabel("Import progress").setInputFiles(file);
  await page.getByRole("status").getByText("Imported").waitFor({ timeout: 120_000 });
  await serviceWorkerReady(page);
  await page.close();
}

export function benchStudy(site: string) {
  const visit = (context: BrowserContext, path: string, entries: number) => async () => {
    const page = await openThrottled(context, site + path);
    const time = await painted(page, "[data-ready]");
    await page.close();
    return { [path + entries]: time };
  };
  return inNewBrowser((short) =>
    inNewBrowser(async (long) => {
      await importLog(short, site, SHORT);
      await importLog(long, site, LONG);
      const result = await interleaved(
        7,
        PAGES.flatMap((path) => [visit(short, path, SHORT), visit(long, path, LONG)]),
      );
      printTable(
        TARGET_HEADS,
        PAGES.map((path) =>
          ratioRow(`\`${path}\` with 20,000 entries against 200`, result(path + LONG), result(path + SHORT), 2),
        ),
      );
    }),
  );
}
