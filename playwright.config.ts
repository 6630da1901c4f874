import { defineConfig } from "@playwright/test";
import { findChromium } from "./lib/browser/chromium";

export default defineConfig({
  testDir: "tests/e2e",
  globalSetup: "./tests/support/database-server.ts",
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
    launchOptions: { executablePath: (await findChromium()) ?? undefined },
  },
});
