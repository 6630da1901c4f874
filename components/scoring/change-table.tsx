import type { ReactNode } from "react";
import { CHANGE_KIND_KEYS } from "@/lib/core/scoring/explain-change";
import type { ShownBy } from "@/lib/use-cases/analysis/define-analysis";
import type { scorers } from "@/lib/use-cases/analysis/scorers";
import { agentHref, href, runsHref } from "../shared/links";
import { TableFigure } from "../shared/tables/table-figure";

/** For each agent with a changed verdict, how many changed and in which way. Every count opens its runs. */
export function ChangeTable({ shown }: { shown: ShownBy<typeof scorers> }): ReactNode {
  const { pool, from, to } = shown.filters;
  const hrefs = shown.changed.map(({ agent, counts }) => {
    const list = (change?: string): string =>
      `${href("/analysis/scorers", { pool, from, to, agent: agent.rowId, change })}#changes`;
    return {
      agent: agentHref(agent.rowId, { pool, scorer: to }),
      compared: runsHref({ pool, scorer: to, agent: agent.rowId, subset: "scored" }),
      changed: list(),
      ...Object.fromEntries(
        CHANGE_KIND_KEYS.filter((kind) => counts[kind] > 0).map((kind) => [kind, list(kind)]),
      ),
    };
  });
  return <TableFigure table={shown.tables.by_agent} hrefs={hrefs} />;
}
