import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, realpathSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { AppError } from "@/lib/core/shared/errors";
import { unpackFallback } from "./fallback-binaries";
import { canReach, type PostgresUser } from "./postgres-user";

const OLDEST_MAJOR = 15;

export function program(binFolder: string, name: string): string {
  return join(binFolder, process.platform === "win32" ? `${name}.exe` : name);
}

/**
 * The folder with `initdb`, `pg_ctl` and `postgres`: the machine's own if it has them, else the fallback's.
 * An existing cluster opens only with the `major` version that made it.
 */
export function findBinaries(dataFolder: string, user: PostgresUser, major: number | null): string {
  const fits = (folder: string): boolean => {
    if (!canReach(user, program(folder, "pg_ctl"))) return false;
    const found = majorOf(folder);
    return major === null ? found >= OLDEST_MAJOR : found === major;
  };
  const chosen = process.env.LEAKBOARD_POSTGRES_BIN;
  const folder = chosen
    ? [chosen].find(fits)
    : (installedFolders().find(fits) ?? unpackFallback(dataFolder).find(fits));
  if (folder) return folder;

  const where = chosen ? `in ${chosen} (LEAKBOARD_POSTGRES_BIN)` : "on this machine";
  throw new AppError(
    "unavailable",
    major === null
      ? `There is no Postgres ${OLDEST_MAJOR} or newer ${where}. Install one (such as: apt install postgresql), or set DATABASE_URL.`
      : `The data in ${dataFolder} needs Postgres ${major}, and there is none ${where}. Install it, or name its bin folder in LEAKBOARD_POSTGRES_BIN. Nothing was changed.`,
  );
}

function majorOf(folder: string): number {
  const { stdout } = spawnSync(program(folder, "postgres"), ["--version"], { encoding: "utf8" });
  return Number(/\(PostgreSQL\) (\d+)/.exec(stdout ?? "")?.[1] ?? 0);
}

/** PATH first, then where Debian, Red Hat and Homebrew put their versions, newest first. */
function installedFolders(): string[] {
  const versionsIn = (parent: string, prefix: string): string[] =>
    (existsSync(parent) ? readdirSync(parent) : [])
      .filter((name) => name.startsWith(prefix))
      .sort((a, b) => b.localeCompare(a, "en", { numeric: true }))
      .map((name) => join(parent, name, "bin"));
  const folders = [
    ...(process.env.PATH ?? "").split(delimiter),
    ...versionsIn("/usr/lib/postgresql", ""),
    ...versionsIn("/usr", "pgsql-"),
    ...versionsIn("/opt/homebrew/opt", "postgresql"),
    ...versionsIn("/usr/local/opt", "postgresql"),
  ];
  return folders
    .map((folder) => program(folder, "initdb"))
    .filter((initdb) => existsSync(initdb))
    .map((initdb) => dirname(realpathSync(initdb)));
}
