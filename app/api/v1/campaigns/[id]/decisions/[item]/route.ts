import { z } from "zod";
import { defineRoute } from "@/app/_lib/define-route";
import { adjudicateItem } from "@/lib/use-cases/campaigns/adjudication/adjudicate";

export const PUT = defineRoute({
  summary: "Adjudicate an item",
  useCase: adjudicateItem,
  output: z.object({ id: z.number(), next_item: z.number().nullable().describe("The next disputed item.") }),
});
