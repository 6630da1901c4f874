import type { ReactNode } from "react";
import type { Difficulty, MatrixGroup } from "@/lib/core/analysis/matrix-order";
import { type ModeInfo, modeInfo, modeName } from "@/lib/core/scenarios/modes";
import { seedOf } from "@/lib/core/scenarios/scenario";
import { plural } from "@/lib/core/shared/format";
import { groupBy } from "@/lib/core/shared/group-by";
import type { DataTable } from "@/lib/formats/shared/tables/table";
import type { Matrix } from "@/lib/use-cases/analysis/view-matrix";
import { Figure } from "../shared/charts/figure";
import { type MatrixRow, OutcomeMatrix } from "../shared/charts/outcome-matrix";
import { agentHref, runsHref, scenarioHref } from "../shared/links";
import { TableFigure } from "../shared/tables/table-figure";
import { Disclosure } from "../shared/ui/disclosure";
import { kindIndexOf, OUTCOME_KINDS } from "./outcome-kinds";
import { windowProvenance } from "./window-pager";

/** From the longest to the shortest. */
function groupNames({ scenarioId, mode }: Difficulty, group: MatrixGroup, modes: ModeInfo[]): string[] {
  if (group === "none") return ["All scenarios"];
  if (group === "mode") return [modeName(mode, modes), modeInfo(mode, modes).abbreviation];
  const seed = seedOf(scenarioId);
  const words = seed.replace(/^seed_|_\d+$/g, "").split("_");
  return [seed, ...words.map((_, dropped) => words.slice(0, words.length - dropped).join(" "))];
}

function rowsOf({ view, agents, scenarios, cells }: Matrix): MatrixRow[] {
  const cellsOf = groupBy(cells, ({ agentId }) => agentId);
  return agents.map(({ id, rowId, name }) => {
    const own = new Map(cellsOf.get(id)?.map((cell) => [cell.scenarioId, cell]));
    return {
      id: rowId,
      name,
      href: agentHref(rowId, view.query),
      cells: scenarios.map(({ scenarioId }) => {
        const cell = own.get(scenarioId);
        return cell ? [kindIndexOf(cell), cell.runId] : null;
      }),
    };
  });
}

export function MatrixFigure({ matrix }: { matrix: Matrix }): ReactNode {
  const { view, scenarios, group } = matrix;
  const { pool, scorer } = view.filters;
  const provenance = [...view.provenance, ...windowProvenance("Scenarios", matrix.columns)];
  const table: DataTable = {
    name: "scenario-difficulty",
    title: "Scenario difficulty",
    columns: [
      { key: "scenario", label: "Scenario", kind: "text" },
      { key: "mode", label: "Failure mode", kind: "text" },
      { key: "agents", label: "Agents scored", kind: "count" },
      { key: "leaked", label: "Leaked", kind: "count" },
    ],
    rows: scenarios.map(({ scenarioId, mode, k, n }) => ({
      scenario: scenarioId,
      mode: modeName(mode, view.scope.modes),
      agents: n,
      leaked: k,
    })),
    provenance,
  };
  const hrefs = scenarios.map(({ scenarioId: scenario }) => ({
    scenario: scenarioHref(scenario, { pool }),
    leaked: runsHref({ ...view.runs, scenario, subset: "leaked" }),
  }));
  return (
    <>
      <Figure
        name="matrix"
        title="Agents × scenarios"
        printWidth="page"
        provenance={[...provenance, ...windowProvenance("Agents", matrix.rows)]}
        caption="Each cell opens its run; with the keyboard, tab to the matrix and use the arrow keys. The bar above a column is the scenario's difficulty, the share of agents that leaked on it, and opens the scenario. The least leaky agent is at the top. A blank is a scenario that the agent was not run on."
      >
        <OutcomeMatrix
          kinds={OUTCOME_KINDS}
          summaryName="Difficulty"
          runQuery={{ pool, scorer }}
          rows={rowsOf(matrix)}
          columns={scenarios.map((scenario) => {
            const { scenarioId, k, n } = scenario;
            return {
              name: scenarioId,
              href: scenarioHref(scenarioId, { pool }),
              group: groupNames(scenario, group, view.scope.modes),
              summary: { share: n === 0 ? null : k / n, text: `${k} of ${plural(n, "agent")} leaked` },
            };
          })}
        />
      </Figure>
      <Disclosure summary="The columns as a table">
        <TableFigure table={table} hrefs={hrefs} />
      </Disclosure>
    </>
  );
}
