import { z } from "zod";
import { updateFindings } from "@/lib/db/scenarios/checks/update-findings";
import { defineUseCase } from "@/lib/use-cases/shared/define-use-case";

/** Checks every version and pool that is still waiting. With nothing to do, it costs two queries. */
export const runChecks = defineUseCase({
  access: "researcher",
  input: z.object({ signal: z.instanceof(AbortSignal).optional() }),
  async run({ db }, { signal }): Promise<void> {
    await updateFindings(db, { signal });
  },
});
