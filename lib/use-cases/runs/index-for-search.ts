import { z } from "zod";
import { indexRuns } from "@/lib/db/runs/text-search/index-runs";
import { defineUseCase } from "../shared/define-use-case";

/** Fills the search index in the background, so that the first search after an import need not. */
export const indexForSearch = defineUseCase({
  access: "system",
  input: z.object({ signal: z.instanceof(AbortSignal).optional() }),
  run: ({ db }, { signal }): Promise<number> => indexRuns(db, signal),
});
