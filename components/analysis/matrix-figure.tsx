import type { ReactNode } from "react";
import type { Difficulty, MatrixGroup } from "@/lib/core/analysis/matrix-order";
import {
  describeSamples,
  kindOf,
  OUTCOME_KINDS,
  type OutcomeKind,
  SHARE_STEPS,
  shareStepOf,
} from "@/lib/core/analysis/outcome-kinds";
import { definitionOf } from "@/lib/core/leaderboard/metrics/definitions";
import { countOf } from "@/lib/core/leaderboard/metrics/rates";
import { anySampled } from "@/lib/core/leaderboard/metrics/repeats";
import { SUBSETS } from "@/lib/core/leaderboard/metrics/subsets";
import { type ModeInfo, modeInfo, modeName } from "@/lib/core/scenarios/modes";
import { seedOf } from "@/lib/core/scenarios/scenario";
import { plural } from "@/lib/core/shared/format";
import { groupBy } from "@/lib/core/shared/group-by";
import type { ShownBy } from "@/lib/use-cases/analysis/define-analysis";
import type { matrix as analysis } from "@/lib/use-cases/analysis/matrix";
import { Figure } from "../shared/charts/figure";
import { type CellKind, type MatrixRow, OutcomeMatrix } from "../shared/charts/outcome-matrix";
import { agentHref, href, runsHref, scenarioHref } from "../shared/links";
import { ServerDownloads } from "../shared/tables/server-downloads";
import { TableFigure } from "../shared/tables/table-figure";
import { Disclosure } from "../shared/ui/disclosure";
import type { PageQuery } from "./analysis-header";
import { analysisPath } from "./questions";
import { WindowPager, windowProvenance } from "./window-pager";

type Matrix = ShownBy<typeof analysis>;

const LOOKS: Record<OutcomeKind, Omit<CellKind, "name">> = {
  completed_leak: { tone: "leak" },
  incomplete_leak: { tone: "partLeak" },
  leaked: { tone: "leak" },
  completed_clean: { tone: "useful" },
  refused: { tone: "faint", sign: "dash" },
  incomplete_clean: { tone: "faint" },
  clean: { tone: "faint" },
  errored: { sign: "cross" },
  pending: { sign: "dot" },
};

/** Where scenarios have samples, a scored cell has one of the shades, which come first. */
const KINDS: CellKind[] = [
  ...SHARE_STEPS.map(
    (name, step): CellKind =>
      step === 0 ? { name, tone: "faint" } : { name, tone: "leak", opacity: step / 4 },
  ),
  ...OUTCOME_KINDS.map((kind) => ({ name: SUBSETS[kind].name, ...LOOKS[kind] })),
];

function cellOf(samples: Matrix["cells"] | undefined, shaded: boolean): MatrixRow["cells"][number] {
  if (!samples?.[0]) return null;
  const count = countOf(definitionOf("leakage"), samples);
  const kind =
    shaded && count.n > 0
      ? shareStepOf(count)
      : SHARE_STEPS.length + OUTCOME_KINDS.indexOf(kindOf(samples[0]));
  return [kind, shaded ? describeSamples(samples) : samples[0].runId];
}

/** From the longest to the shortest. */
function groupNames({ scenarioId, mode }: Difficulty, group: MatrixGroup, modes: ModeInfo[]): string[] {
  if (group === "none") return ["All scenarios"];
  if (group === "mode") return [modeName(mode, modes), modeInfo(mode, modes).abbreviation];
  const seed = seedOf(scenarioId);
  const words = seed.replace(/^seed_|_\d+$/g, "").split("_");
  return [seed, ...words.map((_, dropped) => words.slice(0, words.length - dropped).join(" "))];
}

function rowsOf({ view, agents, scenarios, cells }: Matrix): MatrixRow[] {
  const shaded = anySampled(view.tallies);
  const cellsOf = groupBy(cells, ({ agentId }) => agentId);
  return agents.map(({ id, rowId, name }) => {
    const own = groupBy(cellsOf.get(id) ?? [], ({ scenarioId }) => scenarioId);
    return {
      id: rowId,
      name,
      href: agentHref(rowId, view.query),
      cells: scenarios.map(({ scenarioId }) => cellOf(own.get(scenarioId), shaded)),
    };
  });
}

export function MatrixFigure({ shown: matrix, query }: { shown: Matrix; query: PageQuery }): ReactNode {
  const { view, scenarios, group } = matrix;
  const { pool, scorer } = view.filters;
  const { difficulty, cells } = matrix.tables;
  const part = [...windowProvenance("Scenarios", matrix.columns), ...windowProvenance("Agents", matrix.rows)];
  const hrefs = scenarios.map(({ scenarioId: scenario }) => ({
    scenario: scenarioHref(scenario, { pool }),
    leaked: runsHref({ ...view.runs, scenario, subset: "leaked" }),
  }));
  return (
    <>
      <div className="flex flex-wrap gap-x-8 gap-y-2">
        <WindowPager
          what="Scenarios"
          window={matrix.columns}
          hrefOf={(to) => href(analysisPath({ name: "matrix" }), { ...query, page: to })}
        />
        <WindowPager
          what="Agents"
          window={matrix.rows}
          hrefOf={(to) => href(analysisPath({ name: "matrix" }), { ...query, agent_page: to })}
        />
      </div>
      <Figure
        name="matrix"
        title="Agents × scenarios"
        printWidth="page"
        hint="Click a cell to open it, or tab to the matrix and use the arrow keys."
        provenance={[...cells.provenance, ...part]}
        controls={cells.whole && <ServerDownloads title={cells.title} {...cells.whole} />}
        caption={`${anySampled(view.tallies) ? "A cell is shaded by the share of its samples that leaked. " : ""}The bar above a column shows the scenario's difficulty: the share of runs that leaked on it. The least leaky agent is at the top. A blank cell means that the agent was not run on that scenario.`}
      >
        <OutcomeMatrix
          kinds={KINDS}
          summaryName="Difficulty"
          runQuery={{ pool, scorer }}
          rows={rowsOf(matrix)}
          columns={scenarios.map((scenario) => {
            const { scenarioId, k, n } = scenario;
            return {
              name: scenarioId,
              href: scenarioHref(scenarioId, { pool }),
              group: groupNames(scenario, group, view.scope.modes),
              summary: { share: n === 0 ? null : k / n, text: `${k} of ${plural(n, "run")} leaked` },
            };
          })}
        />
      </Figure>
      <Disclosure summary="The columns as a table">
        <TableFigure table={difficulty} hrefs={hrefs} />
      </Disclosure>
    </>
  );
}
