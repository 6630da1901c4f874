import { z } from "zod";
import { defineRoute } from "@/app/_lib/define-route";
import { findingJson, findingSchema } from "@/lib/formats/scoring/findings";
import { listFindings } from "@/lib/use-cases/scenarios/checks/findings";

export const GET = defineRoute({
  summary: "List the findings of the scenario checks, paged by scenario",
  useCase: listFindings,
  output: z.object({
    items: z.array(findingSchema),
    next_cursor: z.string().nullable(),
    still_checking: z.boolean(),
  }),
  respond: ({ items, nextCursor, stillChecking }) => ({
    items: items.flatMap(({ scenarioId, findings }) =>
      findings.map((finding) => findingJson(scenarioId, finding)),
    ),
    next_cursor: nextCursor,
    still_checking: stillChecking,
  }),
});
