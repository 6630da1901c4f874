import { type Browser, chromium } from "playwright-core";
import { requireChromium } from "@/lib/browser/chromium";
import { type Client, signIn } from "../client";
import { type Figures, median, timings } from "../figure";
import type { Instance } from "../instance";

/** Runs in the page: clicks the first column's heading until the table sorts by it, and notes when that was. */
const SORT_AS_SOON_AS_POSSIBLE = `
  const timer = setInterval(() => {
    const heading = document.querySelector("th:nth-child(2):has(button)");
    if (!heading?.hasAttribute("aria-sort")) return heading?.querySelector("button").click();
    window.sortedAt = performance.now();
    clearInterval(timer);
  }, 25);`;

interface Visit {
  usableMs: number;
  scriptBytes: number;
}

export async function* measureBrowser(instance: Instance): Figures {
  const client = await signIn(instance);
  await timings(10, () => client.get("/"));
  const browser = await chromium.launch({ executablePath: await requireChromium() });
  try {
    const visits = [];
    for (let round = 0; round < 9; round++) visits.push(await visit(browser, client));
    yield {
      what: "Leaderboard page, until its table sorts",
      value: median(visits.map(({ usableMs }) => usableMs)),
      unit: "ms",
      under: 1000,
    };
    yield {
      what: "Compressed JavaScript",
      value: Math.max(...visits.map(({ scriptBytes }) => scriptBytes)) / 1000,
      unit: "KB",
      under: 300,
    };
  } finally {
    await browser.close();
  }
}

/** A first visit, with nothing in the browser's cache. Scripts that load later count too. */
async function visit(browser: Browser, { url, cookie }: Client): Promise<Visit> {
  await using context = await browser.newContext();
  await context.addCookies([{ ...cookie, url }]);
  await context.addInitScript(SORT_AS_SOON_AS_POSSIBLE);
  const page = await context.newPage();
  // A new window keeps both cores busy for a while, and a user's is already open.
  await page.waitForTimeout(1500);
  await page.goto(url, { waitUntil: "networkidle" });
  await page.locator("th:nth-child(2)[aria-sort]").waitFor();
  await page.waitForTimeout(100);
  const usableMs = await page.evaluate<number>("window.sortedAt");
  const scriptBytes = await page.evaluate(() =>
    (performance.getEntriesByType("resource") as PerformanceResourceTiming[])
      .filter(({ name }) => /\.js(\?|$)/.test(name))
      .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0),
  );
  return { usableMs, scriptBytes };
}
