import { z } from "zod";
import {
  type Difficulty,
  MATRIX_GROUPS,
  MATRIX_SORTS,
  type MatrixGroup,
  type MatrixSort,
  orderScenarios,
} from "@/lib/core/analysis/matrix-order";
import { type Window, windowOf, within } from "@/lib/core/analysis/window";
import { definitionOf } from "@/lib/core/leaderboard/metrics/definitions";
import { countOf } from "@/lib/core/leaderboard/metrics/rates";
import type { NamedAgent } from "@/lib/core/runs/agent-names";
import { groupBy } from "@/lib/core/shared/group-by";
import { countByScenario } from "@/lib/db/analysis/count-by";
import { type MatrixCell, readCells } from "@/lib/db/analysis/read-cells";
import { remember } from "../leaderboard/views/remember";
import { defineUseCase } from "../shared/define-use-case";
import { type PooledView, pageNumber, pooledFilters, resolvePooled, selectionOf } from "./analysis";

/** What one screen holds. */
const MOST = { scenarios: 150, agents: 40 };

export interface Matrix {
  view: PooledView;
  group: MatrixGroup;
  sort: MatrixSort;
  /** These three hold the window alone. Difficulty is over all the view's agents. */
  scenarios: Difficulty[];
  agents: NamedAgent[];
  cells: MatrixCell[];
  columns: Window;
  rows: Window;
}

/** One window of the agent × scenario matrix, with the least leaky agent first. */
export const viewMatrix = defineUseCase({
  access: "reader",
  input: pooledFilters.extend({
    group: z.enum(MATRIX_GROUPS).default("mode"),
    sort: z.enum(MATRIX_SORTS).default("hardest"),
    page: pageNumber,
    agent_page: pageNumber,
  }),
  async run({ db }, { group, sort, page, agent_page: agentPage, ...filters }): Promise<Matrix> {
    const view = await resolvePooled(db, filters);
    const talliesOf = groupBy(view.tallies, ({ agentId }) => agentId);
    const leakage = ({ id }: NamedAgent): number => {
      const { k, n } = countOf(definitionOf("leakage"), talliesOf.get(id) ?? []);
      return n === 0 ? Number.MAX_VALUE : k / n;
    };
    const rows = windowOf(view.agents.length, agentPage, MOST.agents);
    const agents = within(
      view.agents.toSorted((a, b) => leakage(a) - leakage(b)),
      rows,
    );

    const difficulties = await remember(db, view, "difficulties", () =>
      countByScenario(db, selectionOf(view)),
    );
    const ordered = orderScenarios(difficulties, group, sort);
    const columns = windowOf(ordered.length, page, MOST.scenarios);
    const scenarios = within(ordered, columns);
    const cells = await readCells(
      db,
      selectionOf({ ...view, agents }),
      scenarios.map(({ scenarioId }) => scenarioId),
    );
    return { view, group, sort, scenarios, agents, cells, columns, rows };
  },
});
