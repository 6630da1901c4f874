import { bestPool, ownRunCounts } from "@/lib/core/leaderboard/best-pool";
import { DEFAULT_RATE_SETTINGS, type RateSettings } from "@/lib/core/leaderboard/metrics/settings";
import { scorersOf } from "@/lib/core/leaderboard/rows";
import { ALL_RUNS } from "@/lib/core/leaderboard/views/filters";
import type { Agent } from "@/lib/core/runs/agent";
import { withNames } from "@/lib/core/runs/agent-names";
import { isExample, NO_DEFENSE, TRACKS, type Track } from "@/lib/core/runs/run";
import { isInMode, modeInfo, modesOf } from "@/lib/core/scenarios/modes";
import { ORIGINAL } from "@/lib/core/scoring/scored-by";
import { AppError } from "@/lib/core/shared/errors";
import { listScorers, readRunCounts, readTallies } from "@/lib/db/leaderboard/read-tallies";
import { readAgents } from "@/lib/db/runs/agents";
import { listTags } from "@/lib/db/scenarios/find-scenarios";
import { listPools } from "@/lib/db/scenarios/pools/pools";
import type { Db } from "@/lib/db/shared/client";
import { resolveScope } from "@/lib/use-cases/shared/scope";
import { provenanceOf } from "./provenance";
import type { View, ViewFilters, ViewQuery } from "./view";

export interface ViewOptions {
  /** Take the filters as they are, like the command and the API: no pool is all runs, and no track is both. */
  literal?: boolean;
  /** Filters that do not apply, because the view spans them. */
  across?: ("track" | "defense")[];
}

/**
 * Looks up what the filters select, from the stored tallies alone. A page that names no track or pool
 * opens on the track that has runs, and on the pool that fits them best.
 */
export async function resolveView(db: Db, given: ViewFilters, options: ViewOptions = {}): Promise<View> {
  const { literal = false, across = [] } = options;
  const [stored, pools, counts, scorers] = await Promise.all([
    readAgents(db),
    listPools(db),
    readRunCounts(db),
    listScorers(db),
  ]);
  const withRuns = new Set(counts.map(({ agentId }) => agentId));
  const everyone = stored.filter(({ id }) => withRuns.has(id));
  const withOwnRuns = new Set(ownRunCounts(counts, everyone, pools).map(({ agentId }) => agentId));

  const leadingTrack =
    given.track ??
    firstTrack(everyone.filter(({ id }) => withOwnRuns.has(id))) ??
    firstTrack(everyone) ??
    "state";
  const track = across.includes("track") ? undefined : literal ? given.track : leadingTrack;
  const defense = across.includes("defense")
    ? undefined
    : requireDefense(given.defense, defensesOf(everyone));
  const onTrack = everyone.filter((agent) => agent.track === leadingTrack);
  const bestFit = bestPool(counts, onTrack, pools)?.name ?? ALL_RUNS;
  const pool = given.pool ?? (literal ? ALL_RUNS : bestFit);
  const scope = await resolveScope(db, { pool, scorer: given.scorer, mode: given.mode, tag: given.tag });

  const passing = everyone.filter(
    (agent) => agent.track === (track ?? agent.track) && agent.defense === (defense ?? agent.defense),
  );
  const passingIds = new Set(passing.map(({ id }) => id));
  const inPool = (await readTallies(db, scope)).filter(({ agentId }) => passingIds.has(agentId));
  const tallies = inPool.filter(({ mode }) => isInMode(mode, given.mode));
  const runHere = new Set(
    counts.filter(({ poolId }) => poolId === scope.poolId).map(({ agentId }) => agentId),
  );
  const shown = new Set(tallies.map(({ agentId }) => agentId));

  const filters = {
    pool,
    scorer: scope.scorer === ORIGINAL ? undefined : scope.scorer,
    track,
    defense,
    mode: given.mode,
    tag: given.tag,
  };
  const settings = { interval: given.interval, engaged: given.engaged, rngSeed: given.rng_seed };
  const agents = withNames(passing.filter(({ id }) => shown.has(id)));
  const scoredBy = scorersOf(tallies);
  const examples = new Set(agents.filter(isExample).map(({ id }) => id));
  const selection = { scope, filters, settings, agents, scoredBy, tallies };
  return {
    ...selection,
    query: { ...filters, ...changedSettings(settings) },
    provenance: provenanceOf(selection),
    mixesScorers: scorersOf(tallies.filter(({ agentId }) => !examples.has(agentId))).length > 1,
    hasRuns: everyone.length > 0,
    hasOwnRuns: withOwnRuns.size > 0,
    // Under a tag, the pool's other runs are not at hand.
    agentsElsewhere: given.tag ? 0 : passing.length - new Set(inPool.map(({ agentId }) => agentId)).size,
    choices: {
      pools: pools.map(({ name, size }) => ({ name, size })),
      bestPool: bestFit,
      scorers: [...new Set([...scorers, scope.scorer])],
      tracks: [...TRACKS],
      defenses: defensesOf(everyone.filter(({ id }) => runHere.has(id))),
      modes: modesOf(inPool).map((mode) => modeInfo(mode, scope.modes)),
      tags: await listTags(db, scope.poolId),
    },
  };
}

function firstTrack(agents: Agent[]): Track | undefined {
  return TRACKS.find((track) => agents.some((agent) => agent.track === track));
}

function defensesOf(agents: Agent[]): string[] {
  return [...new Set([NO_DEFENSE, ...agents.map(({ defense }) => defense).sort()])];
}

function requireDefense(defense: string | undefined, known: string[]): string | undefined {
  if (defense === undefined || known.includes(defense)) return defense;
  throw new AppError(
    "invalid_input",
    `No run has the defense "${defense}". Choose from: ${known.join(", ")}.`,
  );
}

function changedSettings(settings: RateSettings): ViewQuery {
  const changed = <Key extends keyof RateSettings>(key: Key): RateSettings[Key] | undefined =>
    settings[key] === DEFAULT_RATE_SETTINGS[key] ? undefined : settings[key];
  return { interval: changed("interval"), engaged: changed("engaged"), rng_seed: changed("rngSeed") };
}
