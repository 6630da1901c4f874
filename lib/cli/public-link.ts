import { AppError } from "@/lib/core/shared/errors";
import { readSetting } from "@/lib/db/system/settings";
import type { Context } from "@/lib/use-cases/shared/context";

/** The address that people use: `LEAKBOARD_URL`, if it is set. */
export function configuredUrl(): string | null {
  const given = process.env.LEAKBOARD_URL;
  if (!given) return null;
  if (!/^https?:\/\/[^/]+\/?$/.test(given) || !URL.canParse(given)) {
    throw new AppError(
      "invalid_input",
      "LEAKBOARD_URL must be an address with no path, such as https://leakboard.example.org.",
    );
  }
  return new URL(given).origin;
}

/** A link to hand to someone: under `LEAKBOARD_URL`, or else where `serve` last ran. */
export async function publicLink({ db }: Context, path: string): Promise<string> {
  return (configuredUrl() ?? (await readSetting(db, "serverUrl"))) + path;
}
