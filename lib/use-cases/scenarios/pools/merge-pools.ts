import { z } from "zod";
import { AppError } from "@/lib/core/shared/errors";
import { plural } from "@/lib/core/shared/format";
import { groupBy } from "@/lib/core/shared/group-by";
import { invalidField } from "@/lib/core/shared/problems";
import { quoteList } from "@/lib/core/shared/text/quote";
import { readMembers } from "@/lib/db/scenarios/pools/members";
import { createPool, type PoolSummary } from "@/lib/db/scenarios/pools/pools";
import { lockUntilCommit } from "@/lib/db/shared/locks";
import { defineUseCase } from "@/lib/use-cases/shared/define-use-case";
import { label, listOf } from "@/lib/use-cases/shared/fields";
import { poolName, requirePool } from "@/lib/use-cases/shared/scope";
import type { createdPool } from "./sample-pool";

const MOST_NAMED = 3;

/** A new pool with every scenario of several others. */
export const mergePools = defineUseCase({
  access: "researcher",
  input: z.object({
    name: poolName,
    pools: listOf(label).default([]).describe("At least two."),
    prefer: label
      .optional()
      .describe("One of the pools. Its version is taken wherever they hold different ones of a scenario."),
  }),
  async run({ db }, { name, pools, prefer }): Promise<z.output<typeof createdPool>> {
    const names = [...new Set(pools)];
    if (names.length < 2) throw invalidField("pools", "choose at least two.");
    if (prefer !== undefined && !names.includes(prefer))
      throw invalidField("prefer", "must be one of the pools that are merged.");

    return db.$transaction(async (tx) => {
      await lockUntilCommit(tx, "scenario versions");
      const sources: PoolSummary[] = [];
      for (const source of names) sources.push(await requirePool(tx, source));
      const held = await Promise.all(
        sources.map(async ({ id, name: pool }) =>
          (await readMembers(tx, id)).map((one) => ({ ...one, pool })),
        ),
      );
      const scenarios = [...groupBy(held.flat(), ({ scenarioId }) => scenarioId)].map(([id, members]) => {
        const versionIds = [...new Set(members.map(({ versionId }) => versionId))];
        const differs = versionIds.length > 1;
        const chosen = differs ? members.find(({ pool }) => pool === prefer)?.versionId : versionIds[0];
        return { id, differs, chosen };
      });
      const undecided = scenarios.filter(({ chosen }) => chosen === undefined).map(({ id }) => id);
      if (undecided.length > 0) throw differentVersions(undecided, prefer);

      const differing = scenarios.filter(({ differs }) => differs).length;
      const description = `${new Intl.ListFormat("en-GB").format(names)}, merged.${
        differing > 0
          ? ` They differed on ${plural(differing, "scenario")}, and ${prefer} was preferred.`
          : ""
      }`;
      const generatedBy = [...new Set(sources.flatMap((source) => source.generatedBy))];
      await createPool(
        tx,
        { name, origin: "merged", description, generatedBy },
        scenarios.flatMap(({ chosen }) => chosen ?? []),
      );
      return { name, size: scenarios.length };
    });
  },
});

function differentVersions(ids: string[], prefer: string | undefined): AppError {
  const which = `${ids.length > MOST_NAMED ? `${plural(ids.length, "scenario")}, such as ` : ""}${quoteList(ids.slice(0, MOST_NAMED))}`;
  const remedy =
    prefer === undefined
      ? "Choose which pool to prefer."
      : `"${prefer}" holds none, so it cannot decide. Merge two pools at a time.`;
  return new AppError("conflict", `These pools hold different versions of ${which}. ${remedy}`);
}
