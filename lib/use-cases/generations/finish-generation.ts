import { z } from "zod";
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
