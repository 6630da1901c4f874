import { z } from "zod";
import { recount } from "@/lib/db/leaderboard/recount";
import { indexRuns } from "@/lib/db/runs/text-search/index-runs";
import { ping } from "@/lib/db/shared/client";
import { audit } from "../shared/audit";
import { defineUseCase } from "../shared/define-use-case";
import { noInput } from "../shared/fields";

export const checkHealth = defineUseCase({
  access: "anyone",
  input: noInput,
  async run({ db }): Promise<{ status: "ok" }> {
    await ping(db);
    return { status: "ok" };
  },
});

/** Counts every run afresh. Only needed after someone has changed the database by hand. */
export const rebuildTallies = defineUseCase({
  access: "admin",
  input: noInput,
  run: (context): Promise<void> =>
    context.db.$transaction(async (tx) => {
      await audit(context, tx, "tallies.rebuilt", "all pools");
      await recount(tx);
    }),
});

/** Fills the search index in the background, so that the first search after an import need not. */
export const indexForSearch = defineUseCase({
  access: "system",
  input: z.object({ signal: z.instanceof(AbortSignal).optional() }),
  run: ({ db }, { signal }): Promise<number> => indexRuns(db, signal),
});
