import { z } from "zod";
import type { Snapshot } from "@/lib/core/snapshots/snapshot";
import type { DataTable } from "../shared/tables/table";

export const snapshotRecordSchema = z.object({
  name: z.string(),
  hash: z.string().describe("Of its runs, verdicts, scenario versions and rows' names."),
  created_at: z.iso.datetime(),
  pool: z.string().nullable(),
  scorer: z.string(),
  row_ids: z.array(z.string()),
  scenarios: z.int(),
});

export type SnapshotRecord = z.output<typeof snapshotRecordSchema>;

export function snapshotRecord({
  name,
  hash,
  createdAt,
  pool,
  scorers,
  agents,
  size,
}: Snapshot): SnapshotRecord {
  return {
    name,
    hash,
    created_at: createdAt.toISOString(),
    pool: pool?.name ?? null,
    scorer: scorers[0],
    row_ids: agents.map(({ rowId }) => rowId),
    scenarios: size,
  };
}

export const changesRecordSchema = snapshotRecordSchema.extend({
  changes: z.array(z.string()).describe("What has changed since, in sentences."),
  rows: z.array(z.record(z.string(), z.unknown())).describe("Each row in the snapshot and today."),
});

export function changesRecord({
  snapshot,
  findings,
  table,
}: {
  snapshot: Snapshot;
  findings: string[];
  table: DataTable;
}): z.output<typeof changesRecordSchema> {
  return { ...snapshotRecord(snapshot), changes: findings, rows: table.rows };
}
