import { z } from "zod";
import { isChangeable } from "@/lib/core/scenarios/pools/origins";
import { AppError } from "@/lib/core/shared/errors";
import { generatorsOf } from "@/lib/db/scenarios/pools/generators";
import { createPool, listPools } from "@/lib/db/scenarios/pools/pools";
import { lockUntilCommit } from "@/lib/db/shared/locks";
import { defineUseCase } from "@/lib/use-cases/shared/define-use-case";
import { label, listOf, noInput } from "@/lib/use-cases/shared/fields";
import { poolName, requirePool } from "@/lib/use-cases/shared/scope";
import { afterChange, putIntoPool, requireChangeable } from "./change-members";
import { choiceFields, chooseVersions } from "./choose-versions";
import { createdPool } from "./sample-pool";

/** A new pool of the scenarios that are named, or of a filtered list as it is now. */
export const pickPool = defineUseCase({
  access: "researcher",
  input: choiceFields.extend({ name: poolName }),
  async run(context, { name, ...choice }): Promise<z.output<typeof createdPool>> {
    const { versionIds, description } = await chooseVersions(context, choice);
    return context.db.$transaction(async (tx) => {
      await lockUntilCommit(tx, "scenario versions");
      const generatedBy = await generatorsOf(tx, versionIds);
      await createPool(tx, { name, origin: "picked", description, generatedBy }, versionIds);
      return { name, size: (await requirePool(tx, name)).size };
    });
  },
});

export const changedPool = createdPool.extend({
  changed: z.int().describe("How many scenarios were added, replaced by another version, or removed."),
});

export const addToPool = defineUseCase({
  access: "researcher",
  input: choiceFields.extend({ name: label }),
  async run(context, { name, ...choice }): Promise<z.output<typeof changedPool>> {
    const { versionIds } = await chooseVersions(context, choice);
    return context.db.$transaction(async (tx) => {
      await lockUntilCommit(tx, "scenario versions");
      const changed = await putIntoPool(tx, name, versionIds);
      return { name, size: (await requirePool(tx, name)).size, changed };
    });
  },
});

/** The scenarios and their runs stay. */
export const takeFromPool = defineUseCase({
  access: "researcher",
  input: z.object({ name: label, scenarios: listOf(z.string()) }),
  run: ({ db }, { name, scenarios }): Promise<z.output<typeof changedPool>> =>
    db.$transaction(async (tx) => {
      await lockUntilCommit(tx, "scenario versions");
      const pool = await requireChangeable(tx, name);
      const { count } = await tx.poolMember.deleteMany({
        where: { poolId: pool.id, scenarioId: { in: scenarios } },
      });
      if (count > 0 && count === pool.size)
        throw new AppError("conflict", `That would leave "${name}" empty. Remove the pool instead.`);
      if (count > 0) await afterChange(tx, pool);
      return { name, size: pool.size - count, changed: count };
    }),
});

export const listChangeablePools = defineUseCase({
  access: "researcher",
  input: noInput,
  run: async ({ db }): Promise<string[]> =>
    (await listPools(db)).filter(isChangeable).map(({ name }) => name),
});
