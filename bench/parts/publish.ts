import { readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium } from "playwright-core";
import { requireChromium } from "@/lib/browser/chromium";
import { sumOf } from "@/lib/core/shared/statistics/arithmetic";
import { MOST_RUNS } from "@/lib/core/snapshots/site";
import { type Figures, median, timed } from "../figure";
import type { Instance } from "../instance";
import { POOL, runsIn, type Size } from "../synthetic/files";

/** Runs in the page: notes the time of the first frame after the table is there. */
const NOTE_WHEN_DRAWN = `
  new MutationObserver((_, observer) => {
    if (!document.querySelector("tbody tr")) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => { window.drawnAt = performance.now(); }));
  }).observe(document, { childList: true, subtree: true });`;

export async function* measurePublishing(instance: Instance, size: Size): Figures {
  if (runsIn(size) > MOST_RUNS) return;
  const target = (limit: number): number | undefined => (size.scenarios <= 117 ? limit : undefined);
  const seconds = async (...args: string[]): Promise<number> =>
    (await timed(() => instance.leakboard(args))) / 1000;
  const out = join(instance.folder, "site");
  yield {
    what: "Freezing a snapshot",
    value: await seconds("snapshot", "add", "bench", "--pool", POOL),
    unit: "s",
  };
  const browser = await chromium.launch({ executablePath: await requireChromium() });
  try {
    yield {
      what: "Publishing it",
      value: await seconds("publish", "bench", "--out", out),
      unit: "s",
      under: target(10),
    };
    const files = await Promise.all(
      (await readdir(out, { recursive: true })).map((name) => stat(join(out, name))),
    );
    yield { what: "The site", value: sumOf(files, (file) => file.size) / 1e6, unit: "MB", under: target(15) };
    const visits = [];
    for (let round = 0; round < 5; round++) visits.push(await visit(browser, out));
    yield {
      what: "Its first page, from disk",
      value: median(visits.map(({ drawn }) => drawn)),
      unit: "ms",
      under: target(500),
    };
    yield { what: "From a rate to its runs", value: median(visits.map(({ listed }) => listed)), unit: "ms" };
  } finally {
    await browser.close();
    await rm(out, { recursive: true, force: true });
    await instance.leakboard(["snapshot", "remove", "bench"]);
  }
}

async function visit(browser: Browser, folder: string): Promise<{ drawn: number; listed: number }> {
  await using context = await browser.newContext();
  await context.addInitScript(NOTE_WHEN_DRAWN);
  const page = await context.newPage();
  // A new window keeps both cores busy for a while, and a user's is already open.
  await page.waitForTimeout(1500);
  await page.goto(pathToFileURL(join(folder, "index.html")).href);
  const drawn = Number(await (await page.waitForFunction("window.drawnAt")).jsonValue());
  await page.waitForTimeout(1500);
  const listed = await timed(async () => {
    await page.locator("tbody td a").first().click();
    await page.locator("a[href^='#/runs/']").first().waitFor();
  });
  return { drawn, listed };
}
