import type { ReactNode } from "react";
import { ASPECTS } from "@/lib/core/analysis/matcher-judge";
import type { ShownBy } from "@/lib/use-cases/analysis/define-analysis";
import type { judge } from "@/lib/use-cases/analysis/judge";
import { TableFigure } from "../shared/tables/table-figure";
import { JudgeGrids } from "./judge-grids";
import { JudgedRuns } from "./judged-runs";
import { opinionsHref, subjectHref } from "./links";

export function JudgeFigures({ shown }: { shown: ShownBy<typeof judge> }): ReactNode {
  const { view, agents, tables } = shown;
  const byAspect = ASPECTS.map((on) => ({
    disagreements: opinionsHref(view, { on }),
    disagreement_rate: opinionsHref(view, { on }),
  }));
  const byAgent = agents.map(({ rowId }) => ({
    agent: subjectHref(view, { rowId }),
    ...Object.fromEntries(ASPECTS.map((on) => [on, opinionsHref(view, { on, agent: rowId })])),
  }));
  return (
    <>
      <TableFigure table={tables.agreement} hrefs={byAspect} />
      <JudgeGrids shown={shown} />
      <TableFigure table={tables.by_agent} hrefs={byAgent} />
      <JudgedRuns shown={shown} />
    </>
  );
}
