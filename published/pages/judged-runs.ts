import { JUDGED_RUNS_PER_PAGE } from "@/lib/core/analysis/matcher-judge";
import { windowOf, within } from "@/lib/core/analysis/window";
import { opinionFilterIn, selectJudged } from "@/lib/core/snapshots/judged-runs";
import { judgedRunsTable } from "@/lib/formats/analysis/judge-tables";
import type { ShownBy } from "@/lib/use-cases/analysis/define-analysis";
import type { judge } from "@/lib/use-cases/analysis/judge";
import { load } from "../load";

type Shown = ShownBy<typeof judge>;

/** The first page of the `judge` analysis, with the runs that an address asks for in place of its own. */
export async function withJudgedRuns(first: Shown, query: Record<string, string>): Promise<Shown> {
  const { view, tables } = first;
  const { on, matcher, judge } = opinionFilterIn(query);
  const listed = { on, matcher, judge, agent: query.row };
  const agentIds = view.agents.filter(({ rowId }) => rowId === (listed.agent ?? rowId)).map(({ id }) => id);
  const matching = selectJudged(await load("judged-runs"), listed, agentIds);
  const window = windowOf(matching.length, Math.trunc(Number(query.page)) || 1, JUDGED_RUNS_PER_PAGE);
  const runs = within(matching, window);
  const table = { ...tables.runs, ...judgedRunsTable(runs, listed, view.agents, view.provenance) };
  return { ...first, listed, window, runs, tables: { ...tables, runs: table } };
}
