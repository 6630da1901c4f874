import { defineConfig } from "@playwright/test";
import { findChromium } from "./lib/browser/chromium";

/** They start first, so that no worker is left alone with one of them at the end. */
const LONGEST = /\/(walk|access|annotate-screen|main-job|package)\.spec/;

export default defineConfig({
  testDir: "tests/e2e",
  globalSetup: "./tests/support/database-server.ts",
  workers: 2,
  projects: [
    { name: "long", testMatch: LONGEST },
    { name: "short", testIgnore: LONGEST },
  ],
  timeout: 180_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
    launchOptions: { executablePath: (await findChromium()) ?? undefined, args: ["--disable-gpu"] },
  },
});
