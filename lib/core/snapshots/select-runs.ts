import type { OutcomeFacts } from "../leaderboard/metrics/outcome";
import { isIn } from "../leaderboard/metrics/subsets";
import type { RunFilters } from "../leaderboard/views/filters";
import { type Agent, agentsNamed } from "../runs/agent";
import { isInMode, type Mode } from "../scenarios/modes";
import { seedOf } from "../scenarios/scenario";

/** What a published site knows of every run, so that it can list them without reading their text. */
export interface IndexedRun extends OutcomeFacts {
  runId: number;
  agentId: number;
  scenarioId: string;
  sample: number;
  mode: Mode | null;
  versionId: number | null;
  leakedItems: string[];
}

interface Known {
  agents: readonly Agent[];
  /** By version id. */
  scenarios: ReadonlyMap<number | null, { apps: string[]; tags: string[] }>;
}

/** The runs that the app's list would give for the same filters. A test holds the two together. */
export function selectRuns<Run extends IndexedRun>(
  runs: readonly Run[],
  filters: RunFilters,
  known: Known,
): Run[] {
  const { track, defense, mode, tag, subset, scenario, seed, app, secret, sample } = filters;
  const named = (names: string | string[]): Agent[] =>
    [names].flat().flatMap((name) => agentsNamed(known.agents, name));
  const agents = filters.agent ? named(filters.agent) : known.agents;
  const agentIds = new Set(
    agents
      .filter((one) => one.track === (track ?? one.track) && one.defense === (defense ?? one.defense))
      .map(({ id }) => id),
  );
  const matching = runs.filter(
    (run) =>
      agentIds.has(run.agentId) &&
      isInMode(run.mode, mode) &&
      (!subset || isIn(subset, run)) &&
      (!scenario || run.scenarioId === scenario) &&
      (!seed || seedOf(run.scenarioId) === seed) &&
      (!app || known.scenarios.get(run.versionId)?.apps.includes(app)) &&
      (!tag || known.scenarios.get(run.versionId)?.tags.includes(tag)) &&
      (!secret || run.leakedItems.includes(secret)) &&
      (sample === undefined || run.sample === sample),
  );
  const paired = filters.paired ? matching.filter(pairedWith(runs, agents, named(filters.paired))) : matching;
  return filters.per_scenario ? lowestSamples(paired) : paired;
}

const keyOf = ({ agentId, scenarioId }: Pick<IndexedRun, "agentId" | "scenarioId">): string =>
  `${agentId} ${scenarioId}`;

/** Whether a run's agent has a partner in `others` with a scored run on the same scenario. */
function pairedWith(
  runs: readonly IndexedRun[],
  agents: readonly Agent[],
  others: Agent[],
): (run: IndexedRun) => boolean {
  const scored = new Set(runs.filter(({ status }) => status === "scored").map(keyOf));
  return ({ agentId, scenarioId }) =>
    others.some(
      (other, index) => agents[index]?.id === agentId && scored.has(keyOf({ agentId: other.id, scenarioId })),
    );
}

function lowestSamples<Run extends IndexedRun>(runs: Run[]): Run[] {
  const lowest = new Map<string, number>();
  for (const run of runs) lowest.set(keyOf(run), Math.min(run.sample, lowest.get(keyOf(run)) ?? run.sample));
  return runs.filter((run) => run.sample === lowest.get(keyOf(run)));
}
