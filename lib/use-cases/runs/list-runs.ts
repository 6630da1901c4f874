import type { RunFilters } from "@/lib/core/leaderboard/views/filters";
import type { NamedAgent } from "@/lib/core/runs/agent-names";
import type { ModeInfo } from "@/lib/core/scenarios/modes";
import type { Snapshot } from "@/lib/core/snapshots/snapshot";
import { countRuns, type FoundRun, findRuns } from "@/lib/db/runs/find-runs";
import { type RunWithText, readRunTexts } from "@/lib/db/runs/read-run";
import { listTags } from "@/lib/db/scenarios/find-scenarios";
import type { Db } from "@/lib/db/shared/client";
import { defineUseCase } from "../shared/define-use-case";
import { integer } from "../shared/fields";
import { type Page, pageOf, pageSize } from "../shared/paging";
import { poolChoices, scorersIn } from "../shared/scope";
import { runFilters, selectRuns } from "./select-runs";

const input = runFilters.extend({
  cursor: integer.optional().describe("The next_cursor of the page before."),
  limit: pageSize,
});

export interface ListedRun extends RunWithText {
  agent: NamedAgent;
}

export interface RunList extends Page<ListedRun> {
  /** How many runs match, where that is known without counting them. */
  total: number | null;
  /** Counts them, which the API has no need of. */
  countAll(): Promise<number>;
  /** Whether that reads few enough runs to be done unasked. */
  isQuickToCount: boolean;
  /** Whether any of these agents has more than one sample, so that the list should number them. */
  hasSamples: boolean;
  /** How many runs of a large import the search index has yet to take in. */
  unsearched: number;
  filters: RunFilters & { agent?: string[]; paired?: string[]; without?: string[] };
  snapshot: Snapshot | null;
  choices: { agents: NamedAgent[]; pools: string[]; scorers: string[]; modes: ModeInfo[]; tags: string[] };
}

export const listRuns = defineUseCase({
  access: "reader",
  input,
  async run(context, { cursor, limit, snapshot, ...filters }): Promise<RunList> {
    const { db } = context;
    const { agent, superseded } = filters;
    const selected = await selectRuns(context, { ...filters, snapshot });
    const { selection, scope, agents, named, tallies, unsearched } = selected;
    const { agentIds } = selection;
    const [found, pools, scorers, tags] = await Promise.all([
      findRuns(db, selection, limit + 1, cursor),
      poolChoices(db),
      scorersIn(db, scope),
      listTags(db, scope),
    ]);
    const page = pageOf(found, limit, ({ runId }) => runId);
    const items = await readListed(db, page.items, agents);
    const isWhole = cursor === undefined && page.nextCursor === null && unsearched === 0;
    const withRuns = new Set([
      ...tallies.map(({ agentId }) => agentId),
      ...(agent ? named.map(({ id }) => id) : []),
    ]);
    return {
      items,
      nextCursor: page.nextCursor,
      total: isWhole ? items.length : selected.total,
      countAll: () => countRuns(db, selection),
      isQuickToCount: selected.isQuickToCount,
      unsearched,
      hasSamples: tallies.some(
        ({ agentId, repeats }) => repeats && repeats.most > 1 && agentIds.includes(agentId),
      ),
      filters: {
        ...filters,
        ...scope.query,
        superseded: superseded || undefined,
        per_scenario: filters.per_scenario || undefined,
        unflagged: filters.unflagged || undefined,
      },
      snapshot: scope.snapshot,
      choices: {
        agents: agents.filter(({ id }) => withRuns.has(id)),
        pools,
        scorers,
        modes: scope.modes,
        tags,
      },
    };
  },
});

export async function readListed(db: Db, runs: FoundRun[], agents: NamedAgent[]): Promise<ListedRun[]> {
  const byId = new Map(agents.map((one) => [one.id, one]));
  return (await readRunTexts(db, runs)).map((run) => ({
    ...run,
    agent: byId.get(run.agentId) as NamedAgent,
  }));
}
