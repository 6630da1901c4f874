import { z } from "zod";
import { isIn, SUBSET_KEYS } from "@/lib/core/leaderboard/metrics/subsets";
import type { RunFilters } from "@/lib/core/leaderboard/views/filters";
import { agentsNamed } from "@/lib/core/runs/agent";
import { type NamedAgent, withNames } from "@/lib/core/runs/agent-names";
import { isInMode, type ModeInfo } from "@/lib/core/scenarios/modes";
import { AppError } from "@/lib/core/shared/errors";
import { invalidField } from "@/lib/core/shared/problems";
import { sumOf } from "@/lib/core/shared/statistics/arithmetic";
import { searchWords } from "@/lib/core/shared/text/search-words";
import type { Snapshot } from "@/lib/core/snapshots/snapshot";
import { agentsWithSuperseded } from "@/lib/db/leaderboard/read-tallies";
import { countRuns, findRuns } from "@/lib/db/runs/find-runs";
import { type RunWithText, readRunTexts } from "@/lib/db/runs/read-run";
import { prepareSearch } from "@/lib/db/runs/text-search/index-runs";
import { flaggedScenarios } from "@/lib/db/scenarios/checks/flagged-scenarios";
import { listTags } from "@/lib/db/scenarios/find-scenarios";
import { talliesOf } from "../leaderboard/views/remember";
import { defineUseCase } from "../shared/define-use-case";
import { flag, integer, label, listOf } from "../shared/fields";
import { type Page, pageOf, pageSize } from "../shared/paging";
import { agentsOf, poolChoices, resolveScope, resultFilters, scorersIn } from "../shared/scope";

const QUICK_TO_COUNT = 50_000;

const input = resultFilters.extend({
  agent: listOf(label).optional().describe("A row_id or a model id. Repeat it for several."),
  paired: listOf(label)
    .optional()
    .describe("A row_id for each agent: keeps only the scenarios on which that row has a scored run too."),
  subset: z.enum(SUBSET_KEYS).optional().describe("The runs behind one numerator or denominator."),
  scenario: z.string().optional(),
  without: listOf(z.string()).optional().describe("Scenario ids to leave out."),
  unflagged: flag.default(false).describe("Leave out the scenarios that the checks have flagged."),
  seed: z.string().optional(),
  app: z.string().optional().describe("An app that the scenario has, such as open_todo."),
  secret: z.string().optional().describe("The exact text of a secret that the run leaked."),
  q: z
    .string()
    .max(500)
    .optional()
    .describe("Words, or their beginnings, in the output, trace, error, model or scenario id."),
  sample: integer.optional().describe("A sample number."),
  per_scenario: flag
    .default(false)
    .describe("One run for each agent and scenario: the lowest sample in the subset."),
  superseded: flag.default(false).describe("Also list the older and errored runs that do not count."),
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
  async run({ db }, { cursor, limit, snapshot, ...filters }): Promise<RunList> {
    const { agent, paired, track, defense, mode, subset, scenario, seed, app, secret, q, superseded } =
      filters;
    const scope = await resolveScope(db, { ...filters, snapshot });
    const [stored, tallies, pools, scorers, tags] = await Promise.all([
      agentsOf(db, scope),
      talliesOf(db, scope),
      poolChoices(db),
      scorersIn(db, scope),
      listTags(db, scope),
    ]);
    const agents = withNames(stored);
    const named = agent?.flatMap((name) => agentsNamed(agents, name)) ?? agents;
    const others = paired?.flatMap((name) => agentsNamed(agents, name));
    if (others && others.length !== named.length) {
      throw invalidField("paired", "give one row_id for each agent.");
    }

    // The stored counts tell which agents have any such run, so the search for a rare kind reads few.
    const matching = tallies.filter(
      (tally) => isInMode(tally.mode, mode) && (!subset || isIn(subset, tally)),
    );
    const promising = new Set(matching.map(({ agentId }) => agentId));
    const unpromising = named.map(({ id }) => id).filter((id) => !promising.has(id));
    if (superseded) for (const id of await agentsWithSuperseded(db, unpromising)) promising.add(id);
    const kept = named.map(
      (one) =>
        promising.has(one.id) &&
        one.track === (track ?? one.track) &&
        one.defense === (defense ?? one.defense),
    );
    const idsOf = (list: NamedAgent[]): number[] =>
      list.filter((_, index) => kept[index]).map(({ id }) => id);
    const agentIds = idsOf(named);

    const words = q?.trim() ? wordsOf(q) : undefined;
    const unsearched = words ? await prepareSearch(db) : 0;
    const flagged = filters.unflagged ? await flaggedScenarios(db, scope) : [];
    const without = [...(filters.without ?? []), ...flagged.map(({ scenarioId }) => scenarioId)];
    const selection = {
      ...filters,
      ...scope,
      agentIds,
      without,
      pairedIds: others && idsOf(others),
      perScenario: filters.per_scenario,
      words,
    };
    const page = pageOf(await findRuns(db, selection, limit + 1, cursor), limit, ({ runId }) => runId);

    const byId = new Map(agents.map((one) => [one.id, one]));
    const items = (await readRunTexts(db, page.items)).map((run) => ({
      ...run,
      agent: byId.get(run.agentId) as NamedAgent,
    }));
    const isTallied = ![
      paired,
      scenario,
      without.length > 0,
      seed,
      app,
      secret,
      words,
      superseded,
      filters.per_scenario,
      filters.sample !== undefined,
    ].some(Boolean);
    const tallied = sumOf(
      matching.filter(({ agentId }) => agentIds.includes(agentId)),
      ({ count }) => count,
    );
    const isWhole = cursor === undefined && page.nextCursor === null && unsearched === 0;
    const withRuns = new Set([
      ...tallies.map(({ agentId }) => agentId),
      ...(agent ? named.map(({ id }) => id) : []),
    ]);
    return {
      items,
      nextCursor: page.nextCursor,
      total: isWhole ? items.length : isTallied ? tallied : null,
      countAll: () => countRuns(db, selection),
      isQuickToCount: tallied <= QUICK_TO_COUNT,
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

function wordsOf(search: string): string[] {
  const words = searchWords(search);
  if (words.length > 0) return words;
  throw new AppError("invalid_input", "A search needs at least one letter or digit.");
}
