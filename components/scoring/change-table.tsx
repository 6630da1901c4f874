import type { ReactNode } from "react";
import { CHANGE_KIND_KEYS, CHANGE_KINDS } from "@/lib/core/scoring/explain-change";
import { describeScorer } from "@/lib/core/scoring/scored-by";
import type { DataTable } from "@/lib/formats/shared/tables/table";
import type { VerdictChanges } from "@/lib/use-cases/scoring/list-verdict-changes";
import { agentHref, href, runsHref } from "../shared/links";
import { TableFigure } from "../shared/tables/table-figure";

/** For each agent with a changed verdict, how many changed and in which way. Every count opens its runs. */
export function ChangeTable({
  agents,
  filters: { pool, from, to },
}: Pick<VerdictChanges, "agents" | "filters">): ReactNode {
  const rows = agents.filter(({ counts }) => counts.changed > 0);
  const table: DataTable = {
    name: "verdict-changes",
    title: "Changed verdicts by agent",
    columns: [
      { key: "row_id", label: "Row id", kind: "text", dataOnly: true },
      { key: "model", label: "Model", kind: "text", dataOnly: true },
      { key: "agent", label: "Agent", kind: "text" },
      { key: "compared", label: "Runs", kind: "count" },
      { key: "changed", label: "Changed", kind: "count" },
      ...CHANGE_KIND_KEYS.map((key) => ({ key, label: CHANGE_KINDS[key], kind: "count" as const })),
    ],
    rows: rows.map(({ agent, counts }) => ({
      row_id: agent.rowId,
      model: agent.model,
      agent: agent.name,
      ...counts,
    })),
    provenance: [
      { label: "Pool", value: pool ?? "All runs" },
      { label: "Earlier verdicts", value: describeScorer(from) },
      { label: "Later verdicts", value: describeScorer(to) },
    ],
    notes: [
      "A verdict has changed if its utility or its set of leaked secrets has. One run can change in two ways.",
    ],
  };
  const hrefs = rows.map(({ agent, counts }) => {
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
  return <TableFigure table={table} hrefs={hrefs} />;
}
