import type { Snapshot } from "@/lib/core/snapshots/snapshot";
import type { Prisma } from "../generated/client";
import type { Db } from "../shared/client";
import { fromStored } from "../shared/stored-json";

/** The newest first. */
export async function readSnapshots(db: Db, where?: Prisma.SnapshotWhereInput): Promise<Snapshot[]> {
  const rows = await db.snapshot.findMany({
    where,
    include: { _count: { select: { versions: true } } },
    orderBy: { id: "desc" },
  });
  return rows.map(({ view, _count, ...row }) => ({
    ...fromStored.snapshotView(view),
    ...row,
    size: _count.versions,
  }));
}

export async function listSnapshotNames(db: Db, where?: Prisma.SnapshotWhereInput): Promise<string[]> {
  const rows = await db.snapshot.findMany({ where, select: { name: true }, orderBy: { id: "desc" } });
  return rows.map(({ name }) => name);
}
