import { z } from "zod";
import { defineRoute } from "@/app/_lib/define-route";
import { BASES } from "@/lib/core/campaigns/adjudication/decision";
import { listDecisions } from "@/lib/use-cases/campaigns/adjudication/list-decisions";

const output = z.array(
  z.object({
    item: z.number(),
    name: z.string(),
    probability: z.number().nullable(),
    labels: z.number(),
    complete: z.boolean(),
    basis: z.enum(BASES),
    questions: z.array(
      z.object({
        question: z.string(),
        subject: z.string().nullable(),
        label: z.string().nullable(),
        basis: z.enum(BASES),
      }),
    ),
    missed_secrets: z.array(z.string()),
  }),
);

export const GET = defineRoute({
  summary: "What people concluded about each labelled item: adjudicated, else unanimous or by majority",
  useCase: listDecisions,
  output,
  respond: (decisions) =>
    output.parse(
      decisions.map((item) => ({
        ...item,
        item: item.itemId,
        labels: item.labelCount,
        missed_secrets: item.missedSecrets,
      })),
    ),
});
