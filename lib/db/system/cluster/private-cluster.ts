import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "@/lib/core/shared/errors";
import { clusterUrl, runningPort, startCluster, stopCluster } from "./control";
import { withFolderLock } from "./data-folder";
import { isAlive } from "./processes";

export interface DatabaseServer {
  url: string;
  /** Says that this process is done with it. */
  release(): Promise<void>;
}

const WATCH_INTERVAL_MS = 2000;

/**
 * Starts the cluster in a data folder, or joins it if it is running. Each process that uses it leaves a
 * file named by its id. Any of them restarts it if it dies, and the last to leave stops it.
 */
export async function joinPrivateCluster(folder: string): Promise<DatabaseServer> {
  const holders = join(folder, "holders");
  const ours = join(holders, String(process.pid));
  const ensureRunning = async (): Promise<number> => runningPort(folder) ?? startCluster(folder);

  const port = await withFolderLock(folder, async () => {
    const running = await ensureRunning();
    mkdirSync(holders, { recursive: true });
    writeFileSync(ours, "");
    return running;
  });

  let restart: Promise<unknown> | null = null;
  const watch = setInterval(() => {
    if (restart || runningPort(folder) !== null) return;
    console.error("Postgres has stopped. Starting it again.");
    restart = withFolderLock(folder, ensureRunning)
      .catch((error: unknown) => console.error(messageOf(error)))
      .finally(() => {
        restart = null;
      });
  }, WATCH_INTERVAL_MS).unref();

  return {
    url: clusterUrl(folder, port),
    async release() {
      clearInterval(watch);
      await restart;
      await withFolderLock(folder, async () => {
        rmSync(ours, { force: true });
        for (const pid of readdirSync(holders)) if (!isAlive(Number(pid))) rmSync(join(holders, pid));
        if (readdirSync(holders).length === 0 && runningPort(folder) !== null) await stopCluster(folder);
      });
    },
  };
}
