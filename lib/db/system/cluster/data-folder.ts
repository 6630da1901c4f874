import { mkdirSync } from "node:fs";
import { resolve } from "node:path";
import envPaths from "env-paths";
import { AppError, messageOf } from "@/lib/core/shared/errors";

export function isRoot(): boolean {
  return process.getuid?.() === 0;
}

/** The folder for the private cluster and the instance secret, created if need be. */
export function ensureDataFolder(): string {
  // Postgres will not run as root, and no other user can reach root's home.
  const fallback = isRoot() ? "/var/lib/leakboard" : envPaths("leakboard", { suffix: "" }).data;
  const folder = resolve(process.env.LEAKBOARD_DATA || fallback);
  try {
    mkdirSync(folder, { recursive: true });
  } catch (cause) {
    throw new AppError(
      "unavailable",
      `Cannot create the data folder: ${messageOf(cause)}. Set LEAKBOARD_DATA to another.`,
    );
  }
  return folder;
}
