import { z } from "zod";
import { defineRoute } from "@/app/_lib/define-route";
import { snapshotRecord, snapshotRecordSchema } from "@/lib/formats/snapshots/api";
import { addSnapshot } from "@/lib/use-cases/snapshots/add-snapshot";
import { listSnapshots } from "@/lib/use-cases/snapshots/manage-snapshots";

export const GET = defineRoute({
  summary: "List the snapshots, the newest first",
  useCase: listSnapshots,
  output: z.array(snapshotRecordSchema),
  respond: (snapshots) => snapshots.map(snapshotRecord),
});

export const POST = defineRoute({
  summary: "Freeze the leaderboard that these filters give",
  useCase: addSnapshot,
  output: snapshotRecordSchema,
  respond: snapshotRecord,
});
