import { linkSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { AppError, messageOf } from "@/lib/core/shared/errors";

const PATIENCE_MS = 120_000;

export function isAlive(pid: number): boolean {
  if (!Number.isInteger(pid) || pid <= 0) return false;
  try {
    process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
  // In a container, a killed process can linger as a zombie that still answers signal 0.
  return !/\) Z /.test(readIfThere(`/proc/${pid}/stat`));
}

export function readIfThere(file: string): string {
  try {
    return readFileSync(file, "utf8");
  } catch {
    return "";
  }
}

/** Lets one process at a time set up, start or stop what is in a data folder. A dead holder's lock is taken over. */
export async function withFolderLock<T>(folder: string, work: () => Promise<T>): Promise<T> {
  const lock = join(folder, "lock");
  const deadline = Date.now() + PATIENCE_MS;
  while (!tryToTake(lock)) {
    const holder = readIfThere(lock);
    if (holder !== "" && !isAlive(Number(holder))) {
      if (readIfThere(lock) === holder) rmSync(lock, { force: true });
    } else if (Date.now() > deadline) {
      throw new AppError(
        "unavailable",
        `Process ${holder} has held ${lock} for two minutes. If that is not Leakboard, delete the file.`,
      );
    } else await sleep(50);
  }
  try {
    return await work();
  } finally {
    rmSync(lock, { force: true });
  }
}

/** A hard link appears whole or not at all, so nobody reads a lock that has no process id yet. */
function tryToTake(lock: string): boolean {
  const draft = `${lock}.${process.pid}`;
  try {
    writeFileSync(draft, String(process.pid));
    linkSync(draft, lock);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") return false;
    throw new AppError(
      "unavailable",
      `Cannot write to the data folder: ${messageOf(error)}. Set LEAKBOARD_DATA to another.`,
    );
  } finally {
    rmSync(draft, { force: true });
  }
}
