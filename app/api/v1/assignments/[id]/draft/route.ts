import { z } from "zod";
import { defineRoute } from "@/app/_lib/define-route";
import { saveDraft } from "@/lib/use-cases/campaigns/annotating/answer-assignment";

export const PUT = defineRoute({
  summary: "Keep an unfinished answer, and renew the lease",
  useCase: saveDraft,
  output: z.object({ saved: z.boolean() }),
});
