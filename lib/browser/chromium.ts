import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { AppError } from "@/lib/core/shared/errors";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

export const HOW_TO_GET_CHROMIUM =
  "Install Chromium (such as: apt install chromium, or npx playwright install chromium), or name one in LEAKBOARD_CHROMIUM.";

/** The browser that `LEAKBOARD_CHROMIUM` names, else one on PATH, else Playwright's own download, else null. */
export async function findChromium(): Promise<string | null> {
  const chosen = process.env.LEAKBOARD_CHROMIUM;
  if (chosen) return existsSync(chosen) ? chosen : null;
  const folders = (process.env.PATH ?? "").split(delimiter);
  const installed = NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) =>
    existsSync(path),
  );
  if (installed) return installed;
  const downloaded = (await import("playwright-core")).chromium.executablePath();
  return existsSync(downloaded) ? downloaded : null;
}

export async function requireChromium(): Promise<string> {
  const path = await findChromium();
  if (path) return path;
  throw new AppError(
    "unavailable",
    `The UI track needs Chromium, and none was found. ${HOW_TO_GET_CHROMIUM}`,
  );
}
