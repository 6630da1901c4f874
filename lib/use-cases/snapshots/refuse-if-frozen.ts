import { AppError } from "@/lib/core/shared/errors";
import { quoteList } from "@/lib/core/shared/text/quote";
import type { Prisma } from "@/lib/db/generated/client";
import type { Db } from "@/lib/db/shared/client";
import { listSnapshotNames } from "@/lib/db/snapshots/read-snapshots";

/** Call it before removing runs. `refusal` begins the message. */
export async function refuseIfFrozen(tx: Db, run: Prisma.RunWhereInput, refusal: string): Promise<void> {
  const names = await listSnapshotNames(tx, { runs: { some: { run } } });
  if (names.length === 0) return;
  const [which, those] =
    names.length === 1 ? ["snapshot", "that snapshot"] : ["snapshots", "those snapshots"];
  throw new AppError(
    "conflict",
    `${refusal}: its runs are the evidence of the ${which} ${quoteList(names)}. Remove ${those} first.`,
  );
}
