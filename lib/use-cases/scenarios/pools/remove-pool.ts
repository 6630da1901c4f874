import { z } from "zod";
import { AppError } from "@/lib/core/shared/errors";
import { recount } from "@/lib/db/leaderboard/recount";
import { removeStarterData } from "@/lib/use-cases/imports/starter/remove-starter";
import { audit } from "@/lib/use-cases/shared/audit";
import { defineUseCase } from "@/lib/use-cases/shared/define-use-case";
import { label } from "@/lib/use-cases/shared/fields";
import { requirePool } from "@/lib/use-cases/shared/scope";

/** Removes a pool that was made here. Its scenarios and runs stay, except for the starter pool's own. */
export const removePool = defineUseCase({
  access: "researcher",
  input: z.object({ name: label }),
  async run(context, { name }): Promise<void> {
    await context.db.$transaction(async (tx) => {
      const { id, origin } = await requirePool(tx, name);
      if (origin === "imported")
        throw new AppError("conflict", `"${name}" came from an import. Undo that import to remove it.`);
      await tx.pool.delete({ where: { id } });
      await audit(context, tx, "pool.removed", name);
      if (origin === "starter") await removeStarterData(tx);
      await recount(tx, { poolId: id });
    });
  },
});
