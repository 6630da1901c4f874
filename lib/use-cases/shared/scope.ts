import { z } from "zod";
import { ALL_RUNS } from "@/lib/core/leaderboard/views/filters";
import { TRACKS } from "@/lib/core/runs/run";
import { type ModeInfo, NO_MODE } from "@/lib/core/scenarios/modes";
import { ADJUDICATED, ORIGINAL } from "@/lib/core/scoring/scored-by";
import { AppError } from "@/lib/core/shared/errors";
import type { Scope } from "@/lib/db/leaderboard/outcomes-sql";
import { listScorers } from "@/lib/db/leaderboard/read-tallies";
import { listPools, type PoolSummary } from "@/lib/db/scenarios/pools/pools";
import { readModes } from "@/lib/db/scenarios/read-modes";
import type { Db } from "@/lib/db/shared/client";
import { label } from "./fields";

/** The `ResultFilters` of the core, as input to a use case. */
export const resultFilters = z.object({
  pool: label.optional().describe("A pool's name. Without one, all runs count."),
  scorer: label
    .default(ORIGINAL)
    .describe("original, reference, refined, adjudicated, or a scorer with its judge."),
  track: z.enum(TRACKS).optional(),
  defense: label.optional(),
  mode: label.optional().describe(`A failure_mode slug, or ${NO_MODE} for the scenarios without one.`),
  tag: label.optional().describe("Only the scenarios with this tag."),
});

/** A name for a new pool. */
export const poolName = label.refine((name) => name !== ALL_RUNS, `must not be "${ALL_RUNS}"`);

export interface ResolvedScope extends Scope {
  pool: PoolSummary | null;
  /** Every known mode, for `modeName`. */
  modes: ModeInfo[];
}

export async function requirePool(db: Db, name: string): Promise<PoolSummary> {
  const pools = await listPools(db);
  const pool = pools.find((candidate) => candidate.name === name);
  if (pool) return pool;
  const names = pools.map((candidate) => candidate.name).join(", ");
  const hint = names ? `The pools are: ${names}.` : "Import some scenarios first.";
  throw new AppError("invalid_input", `There is no pool named "${name}". ${hint}`);
}

/** Looks up the pool, the scorer and the mode that filters name, with a clear error for an unknown one. */
export async function resolveScope(
  db: Db,
  filters: { pool?: string; scorer?: string; mode?: string; tag?: string },
): Promise<ResolvedScope> {
  const { pool: name = ALL_RUNS, scorer = ORIGINAL } = filters;
  const pool = name === ALL_RUNS ? null : await requirePool(db, name);
  if (scorer !== ORIGINAL && scorer !== ADJUDICATED) {
    const scorers = await listScorers(db);
    if (!scorers.includes(scorer)) {
      throw new AppError(
        "invalid_input",
        `There is no scorer "${scorer}". Choose from: ${scorers.join(", ")}.`,
      );
    }
  }
  const modes = await readModes(db);
  const slugs = [...modes.map(({ key }) => key), NO_MODE];
  if (filters.mode !== undefined && !slugs.includes(filters.mode)) {
    throw new AppError(
      "invalid_input",
      `There is no failure mode "${filters.mode}". Choose from: ${slugs.join(", ")}.`,
    );
  }
  return { pool, poolId: pool?.id ?? null, scorer, tag: filters.tag, modes };
}
