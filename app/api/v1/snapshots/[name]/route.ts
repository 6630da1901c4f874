import { defineRoute } from "@/app/_lib/define-route";
import { changesRecord, changesRecordSchema } from "@/lib/formats/snapshots/api";
import { removeSnapshot } from "@/lib/use-cases/snapshots/manage-snapshots";
import { viewChanges } from "@/lib/use-cases/snapshots/view-changes";

export const GET = defineRoute({
  summary: "Read a snapshot, with what has changed since",
  useCase: viewChanges,
  output: changesRecordSchema,
  respond: changesRecord,
});

export const DELETE = defineRoute({
  summary: "Remove a snapshot. Its runs and scenarios stay.",
  useCase: removeSnapshot,
});
