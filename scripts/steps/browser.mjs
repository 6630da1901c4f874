import { spawnSync } from "node:child_process";
import { runTool } from "./step.mjs";

/** Makes sure that there is a Chromium: the one on PATH, else Debian's, else Playwright's download. */
export async function ensureBrowser() {
  const { tsImport } = await import("tsx/esm/api");
  const { findChromium } = await tsImport("../../lib/browser/chromium.ts", import.meta.url);
  if (await findChromium()) return;

  console.error("Installing Chromium…");
  if (aptGet("update") && aptGet("install", "-y", "chromium") && (await findChromium())) return;
  runTool("playwright-core", ["install", "chromium"]);
}

/** Succeeds only where apt exists and we may use it without being asked for a password. */
function aptGet(...args) {
  const command = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", ...args];
  const [program, ...rest] = process.getuid?.() === 0 ? command : ["sudo", "-n", ...command];
  return spawnSync(program, rest, { stdio: ["ignore", 2, 2] }).status === 0;
}
