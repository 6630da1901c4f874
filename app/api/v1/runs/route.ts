import { z } from "zod";
import { defineRoute } from "@/app/_lib/define-route";
import { pageSchema, runRecord, runRecordSchema } from "@/lib/formats/runs/api";
import { listRuns } from "@/lib/use-cases/runs/list-runs";

export const GET = defineRoute({
  summary: "The counted runs that match, the last stored first",
  useCase: listRuns,
  output: pageSchema(runRecordSchema).extend({
    unsearched: z.int().describe("How many newly imported runs `q` could not search yet."),
  }),
  respond: ({ items, nextCursor, unsearched }) => ({
    items: items.map(runRecord),
    next_cursor: nextCursor,
    unsearched,
  }),
});
