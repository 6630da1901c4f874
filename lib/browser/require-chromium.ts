import { AppError } from "@/lib/core/shared/errors";
import { findChromium, HOW_TO_GET_CHROMIUM } from "./find-chromium";

export async function requireChromium(): Promise<string> {
  const path = await findChromium();
  if (path) return path;
  throw new AppError(
    "unavailable",
    `The UI track needs Chromium, and none was found. ${HOW_TO_GET_CHROMIUM}`,
  );
}
