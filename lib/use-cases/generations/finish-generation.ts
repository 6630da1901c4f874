import { z } from "zod";
import { AppError } from "@/lib/core/shared/errors";
import { readGeneration } from "@/lib/db/generations/read-generation";
import { createCampaign } from "../campaigns/create-campaign";
import { authorIdOf } from "../shared/context";
import { defineUseCase } from "../shared/define-use-case";
import { integer } from "../shared/fields";
import { collect, holdUncollected } from "./collect";

/** Ends a search early, and makes the pool from what it has kept so far. */
export const finishGeneration = defineUseCase({
  access: "researcher",
  input: z.object({ id: integer }),
  run: ({ db, now }, { id }): Promise<void> =>
    db.$transaction(async (tx) => {
      if (!(await holdUncollected(tx, id))) return;
      await collect(tx, id, now());
      await tx.workload.update({ where: { id }, data: { status: "cancelled", reason: null } });
    }),
});

/** Opens one coherence campaign on a search's pool, for every annotator or, where there is none, the caller. */
export const validateGeneration = defineUseCase({
  access: "researcher",
  input: z.object({ id: integer }),
  async run(context, { id }): Promise<{ id: number }> {
    const { pool } = await readGeneration(context.db, id);
    if (!pool) throw new AppError("conflict", "This search has no pool to validate.");
    const annotators = await context.db.user.findMany({ where: { role: "annotator", disabledAt: null } });
    const people =
      annotators.length > 0
        ? annotators
        : await context.db.user.findMany({ where: { id: authorIdOf(context) ?? "" } });
    return createCampaign(context, {
      name: `Coherence of ${pool}`.slice(0, 200),
      task: "coherence",
      if_exists: "reuse",
      pool,
      overlap: people.length > 1 ? 2 : 1,
      annotators: people.map(({ name }) => name),
    });
  },
});
