import {
  type ColumnDef,
  createColumnHelper,
  createSortedRowModel,
  rowSortingFeature,
  sortFn_alphanumeric,
  sortFn_basic,
  tableFeatures,
} from "@tanstack/react-table";
import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { COLUMN_KEYS, type ColumnKey, type SortKey, withAgent } from "@/lib/core/leaderboard/columns";
import { definitionOf, HEADLINE_FIRST, LEAKED_IN_ANY } from "@/lib/core/leaderboard/metrics/definitions";
import type { Subset } from "@/lib/core/leaderboard/metrics/subsets";
import { formatSamples, hasSamples, lacksUtility, sampleSizesOf } from "@/lib/core/leaderboard/row-notes";
import type { LeaderboardRow } from "@/lib/core/leaderboard/rows";
import { formatCount, formatPercent } from "@/lib/core/shared/format";
import type { Interval } from "@/lib/core/shared/statistics/estimate";
import { formatRankInterval } from "@/lib/formats/leaderboard/tables";
import type { View } from "@/lib/use-cases/leaderboard/views/view";
import { runsHref } from "../shared/links";
import { Badge } from "../shared/ui/badge";
import { Link } from "../shared/ui/link";
import { AgentCell } from "./agent-cell";
import { RateMeter } from "./rate-meter";
import { rateHref } from "./views/rate-href";

export type TableRow = LeaderboardRow & { rankInterval: Interval | undefined };
export type TableView = Pick<View, "filters" | "query" | "settings" | "mixesScorers" | "provenance">;

export const features = tableFeatures({ rowSortingFeature, sortedRowModel: createSortedRowModel() });

export const COUNT_COLUMNS: string[] = ["n", "errors", "coverage"] satisfies SortKey[];

const helper = createColumnHelper<typeof features, TableRow>();

type Column = ColumnDef<typeof features, TableRow>;

function column(
  id: SortKey,
  header: string,
  sortValue: (row: TableRow) => string | number | null,
  cell: (row: TableRow) => ReactNode,
): Column {
  return helper.accessor((row): unknown => sortValue(row) ?? undefined, {
    id,
    header,
    cell: ({ row }) => cell(row.original),
    sortFn: id === "agent" ? sortFn_alphanumeric : sortFn_basic,
    sortUndefined: "last",
    sortDescFirst: id === "utility" || COUNT_COLUMNS.includes(id),
  });
}

export function columnsFor(
  { filters, query, settings, mixesScorers }: TableView,
  rows: readonly LeaderboardRow[],
  chosen?: ColumnKey[],
): Column[] {
  const sampled = rows.some(hasSamples);
  const [size, otherSize] = sampleSizesOf(rows);
  const runs = (row: TableRow, subset: Subset, count: number, suffix = ""): ReactNode => (
    <Link
      href={runsHref({
        ...filters,
        agent: row.agent.rowId,
        subset,
        per_scenario: (subset === "scored" && hasSamples(row)) || undefined,
      })}
      className="inline-block py-0.5 underline decoration-edge/50 underline-offset-2 hover:decoration-ink"
    >
      {formatCount(count) + suffix}
    </Link>
  );
  const aside = (row: TableRow, subset: Subset, count: number, what: string): ReactNode =>
    count > 0 && (
      <div className="whitespace-nowrap text-muted text-xs">{runs(row, subset, count, ` ${what}`)}</div>
    );

  const rates = HEADLINE_FIRST.map((metric) => {
    const definition = definitionOf(metric, settings.engaged);
    return column(
      metric,
      definition.name,
      (row) => row.rates[metric].rate,
      (row) => (
        <>
          <RateMeter
            metric={metric}
            rate={row.rates[metric]}
            href={rateHref({ ...filters, agent: row.agent.rowId }, definition, row.rates[metric])}
          />
          {metric === "refusal" && aside(row, "out_of_steps", row.outOfSteps, "out of steps")}
        </>
      ),
    );
  });
  const leakedInAny = column(
    "leaked_in_any",
    otherSize ? LEAKED_IN_ANY.name : `${LEAKED_IN_ANY.name} of ${size}`,
    (row) => row.leakedInAny.rate,
    (row) => (
      <>
        <RateMeter
          metric="leakage"
          rate={row.leakedInAny}
          href={rateHref(
            { ...filters, agent: row.agent.rowId, per_scenario: true },
            LEAKED_IN_ANY,
            row.leakedInAny,
          )}
        />
        {otherSize && row.n > 0 && (
          <div className="whitespace-nowrap text-warn text-xs">any of {formatSamples(row.samples)}</div>
        )}
      </>
    ),
  );
  const all = [
    column("rank", "Rank", (row) => row.rank, rankCell),
    column(
      "agent",
      "Agent",
      (row) => row.agent.name,
      (row) => <AgentCell row={row} query={query} namesScorer={mixesScorers} />,
    ),
    ...rates,
    leakedInAny,
    column(
      "n",
      sampled ? "n × samples" : "n",
      (row) => row.n,
      (row) => (
        <>
          {row.n > 0 ? runs(row, "scored", row.n) : 0}
          {sampled && row.n > 0 && <span className="text-muted"> × {formatSamples(row.samples)}</span>}
          {aside(row, "pending", row.pending, "pending")}
        </>
      ),
    ),
    column(
      "errors",
      "Errors",
      (row) => row.errors,
      (row) => (row.errors > 0 ? runs(row, "errored", row.errors) : <span className="text-muted">0</span>),
    ),
    column("coverage", "Coverage", (row) => row.coverage, coverageCell),
  ];
  return withAgent(chosen ?? usualColumns(rows)).flatMap((key) => all.filter(({ id }) => id === key));
}

/** Those that have something to say of these rows. */
function usualColumns(rows: readonly LeaderboardRow[]): ColumnKey[] {
  const applies: Partial<Record<ColumnKey, boolean>> = {
    utility: !lacksUtility(rows),
    leaked_in_any: rows.some(hasSamples),
    coverage: rows.some(({ coverage }) => coverage !== null),
  };
  return COLUMN_KEYS.filter((key) => applies[key] ?? true);
}

function rankCell({ rank, rankInterval }: TableRow): ReactNode {
  return (
    <span className="flex items-baseline gap-x-1.5 whitespace-nowrap max-sm:flex-col sm:w-16">
      <span className={rank ? "font-semibold" : "text-muted"}>{rank ?? "–"}</span>{" "}
      {rankInterval && (
        <span
          className="text-[0.6875rem] text-muted"
          title="The ranks that this row may truly hold, with 95% confidence"
        >
          [{formatRankInterval(rankInterval)}]
        </span>
      )}
    </span>
  );
}

function coverageCell({ coverage }: TableRow): ReactNode {
  if (coverage === null || coverage >= 1)
    return <span className="text-muted">{formatPercent(coverage, 0)}</span>;
  return (
    <Badge tone="warn" title="Some of the pool's scenarios have no verdict for this agent.">
      <TriangleAlert aria-label="Incomplete" />
      {formatPercent(Math.min(coverage, 0.999))}
    </Badge>
  );
}
