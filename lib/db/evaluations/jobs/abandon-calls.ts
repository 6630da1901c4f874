import type { Db } from "@/lib/db/shared/client";

/** Fails the tasks that wait for an endpoint, so that a workload resumed without it ends rather than hangs. */
export async function abandonCalls(tx: Db, endpointId: number, error: string): Promise<void> {
  const open = { endpointId, result: null };
  await tx.task.updateMany({
    where: { status: "waiting", calls: { some: open } },
    data: { status: "failed", error },
  });
  await tx.call.updateMany({
    where: open,
    data: {
      status: "failed",
      request: null,
      leasedUntil: null,
      result: JSON.stringify({ ok: false, error, temperature: null }),
    },
  });
}
