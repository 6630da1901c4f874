import { z } from "zod";
import { ALL_RUNS } from "@/lib/core/leaderboard/views/filters";
import type { Agent } from "@/lib/core/runs/agent";
import { TRACKS } from "@/lib/core/runs/run";
import { type ModeInfo, NO_MODE } from "@/lib/core/scenarios/modes";
import { ADJUDICATED, ORIGINAL } from "@/lib/core/scoring/scored-by";
import { AppError } from "@/lib/core/shared/errors";
import { invalidField } from "@/lib/core/shared/problems";
import { asPool, type Snapshot, snapshotIn } from "@/lib/core/snapshots/snapshot";
import type { Scope } from "@/lib/db/leaderboard/outcomes-sql";
import { listScorers } from "@/lib/db/leaderboard/read-tallies";
import { readAgents } from "@/lib/db/runs/agents";
import { listPools, type PoolSummary } from "@/lib/db/scenarios/pools/pools";
import { readModes } from "@/lib/db/scenarios/read-modes";
import type { Db } from "@/lib/db/shared/client";
import { listSnapshotNames, readSnapshots } from "@/lib/db/snapshots/read-snapshots";
import { label } from "./fields";

/** The `ResultFilters` of the core, as input to a use case. */
export const resultFilters = z.object({
  pool: label.optional().describe("A pool's name. Without one, all runs count."),
  snapshot: label.optional().describe("A snapshot's name, in place of a pool."),
  scorer: label
    .optional()
    .describe("original (the default), reference, refined, adjudicated, or a scorer with its judge."),
  track: z.enum(TRACKS).optional(),
  defense: label.optional(),
  mode: label.optional().describe(`A failure_mode slug, or ${NO_MODE} for the scenarios without one.`),
  tag: label.optional().describe("Only the scenarios with this tag."),
});

/** A name for a new pool. */
export const poolName = label
  .refine((name) => name !== ALL_RUNS, `must not be "${ALL_RUNS}"`)
  .refine((name) => snapshotIn(name) === undefined, `must not begin with "${asPool("")}"`);

export interface ResolvedScope extends Scope {
  /** For a snapshot, the pool as it was. */
  pool: Omit<PoolSummary, "id"> | null;
  snapshot: Snapshot | null;
  /** Names this scope in a link. */
  query: { pool?: string; scorer?: string };
  /** Every known mode, for `modeName`. */
  modes: ModeInfo[];
}

interface ScopeFilters {
  pool?: string;
  snapshot?: string;
  scorer?: string;
  mode?: string;
  tag?: string;
}

export async function requirePool(db: Db, name: string): Promise<PoolSummary> {
  const pools = await listPools(db);
  const pool = pools.find((candidate) => candidate.name === name);
  if (pool) return pool;
  const names = pools.map((candidate) => candidate.name).join(", ");
  const hint = names ? `The pools are: ${names}.` : "Import some scenarios first.";
  throw new AppError("invalid_input", `There is no pool named "${name}". ${hint}`);
}

/** For what works on one pool or on all runs, and never on a snapshot. */
export async function optionalPool(db: Db, name = ALL_RUNS): Promise<PoolSummary | null> {
  return name === ALL_RUNS ? null : requirePool(db, name);
}

export async function requireSnapshot(db: Db, name: string): Promise<Snapshot> {
  const [snapshot] = await readSnapshots(db, { name });
  if (snapshot) return snapshot;
  const names = (await listSnapshotNames(db)).join(", ");
  const hint = names ? `The snapshots are: ${names}.` : "None has been made yet.";
  throw new AppError("not_found", `There is no snapshot named "${name}". ${hint}`);
}

/** The snapshot that filters name, by itself or as their pool. */
export async function chosenSnapshot(
  db: Db,
  { pool, snapshot: name }: ScopeFilters,
): Promise<Snapshot | null> {
  if (name === undefined) {
    const named = snapshotIn(pool);
    // An imported folder can give a pool any name.
    return named && !(await db.pool.count({ where: { name: pool } })) ? requireSnapshot(db, named) : null;
  }
  const snapshot = await requireSnapshot(db, name);
  if ([undefined, asPool(name), snapshot.pool?.name ?? ALL_RUNS].includes(pool)) return snapshot;
  throw invalidField(
    "pool",
    `the snapshot "${name}" is of ${snapshot.pool?.name ?? "all runs"}. Leave the pool out.`,
  );
}

/** Looks up the pool or snapshot, the scorer and the mode that filters name, with a clear error for an unknown one. */
export async function resolveScope(db: Db, filters: ScopeFilters): Promise<ResolvedScope> {
  const snapshot = await chosenSnapshot(db, filters);
  const scope = snapshot ? frozenScope(snapshot, filters) : await liveScope(db, filters);
  const slugs = [...scope.modes.map(({ key }) => key), NO_MODE];
  if (filters.mode !== undefined && !slugs.includes(filters.mode)) {
    throw new AppError(
      "invalid_input",
      `There is no failure mode "${filters.mode}". Choose from: ${slugs.join(", ")}.`,
    );
  }
  const query = {
    pool: snapshot ? asPool(snapshot.name) : scope.pool?.name,
    scorer: scope.scorer === ORIGINAL ? undefined : scope.scorer,
  };
  return { ...scope, snapshot, query, tag: filters.tag };
}

type Basis = Omit<ResolvedScope, "snapshot" | "query">;

async function liveScope(db: Db, { pool: name, scorer = ORIGINAL }: ScopeFilters): Promise<Basis> {
  const pool = await optionalPool(db, name);
  if (scorer !== ORIGINAL && scorer !== ADJUDICATED) {
    const scorers = await listScorers(db);
    if (!scorers.includes(scorer)) {
      throw new AppError(
        "invalid_input",
        `There is no scorer "${scorer}". Choose from: ${scorers.join(", ")}.`,
      );
    }
  }
  return { pool, poolId: pool?.id ?? null, scorer, modes: await readModes(db) };
}

function frozenScope(
  { id, name, pool, size, scorers, modes }: Snapshot,
  { scorer = scorers[0] }: ScopeFilters,
): Basis {
  if (!scorers.includes(scorer))
    throw invalidField("scorer", `the snapshot "${name}" holds only these verdicts: ${scorers.join(", ")}.`);
  return { pool: pool && { ...pool, size }, poolId: null, snapshotId: id, scorer, modes };
}

/** The agents that a scope knows. A snapshot knows its own, under their names of that moment. */
export async function agentsOf(db: Db, { snapshot }: Pick<ResolvedScope, "snapshot">): Promise<Agent[]> {
  return snapshot?.agents ?? readAgents(db);
}

/** The scorers that can be chosen, the default first. */
export async function scorersIn(db: Db, { snapshot }: Pick<ResolvedScope, "snapshot">): Promise<string[]> {
  return snapshot?.scorers ?? listScorers(db);
}

/** What a `pool` can name: the pools, and then the snapshots. */
export async function poolChoices(db: Db): Promise<string[]> {
  const pools = await db.pool.findMany({ select: { name: true }, orderBy: { name: "asc" } });
  return [...pools.map(({ name }) => name), ...(await listSnapshotNames(db)).map(asPool)];
}
