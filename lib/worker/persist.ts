import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "@/lib/core/shared/errors";
import { isConnectionError } from "@/lib/db/shared/errors";

export function isPassing(error: unknown): boolean {
  return isConnectionError(error) || /deadlock/i.test(messageOf(error));
}

/** Keeps trying a write while the database is away, so that a reply that was paid for is not lost. */
export async function persist(write: () => Promise<void>, signal: AbortSignal): Promise<void> {
  for (;;) {
    try {
      return await write();
    } catch (error) {
      if (signal.aborted || !isPassing(error)) throw error;
      await sleep(500);
    }
  }
}
