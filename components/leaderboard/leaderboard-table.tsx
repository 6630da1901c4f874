"use client";

import { useTable } from "@tanstack/react-table";
import clsx from "clsx";
import { ArrowDown, ArrowUp } from "lucide-react";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import type { Layout } from "@/lib/core/leaderboard/columns";
import { UNRANKED_REASONS } from "@/lib/core/leaderboard/metrics/ranking";
import { sampleNotes, utilityNotes } from "@/lib/core/leaderboard/row-notes";
import type { LeaderboardRow, RankIntervals } from "@/lib/core/leaderboard/rows";
import { plural } from "@/lib/core/shared/format";
import { groupBy } from "@/lib/core/shared/group-by";
import { layOut } from "@/lib/formats/leaderboard/lay-out";
import { leaderboardTable, UNRANKED_LABELS } from "@/lib/formats/leaderboard/tables";
import { TableDownloads } from "../shared/tables/table-downloads";
import { STAYS, Table } from "../shared/ui/table";
import { useRowsDrawn } from "../shared/ui/use-rows-drawn";
import { COUNT_COLUMNS, columnsFor, features, type TableView } from "./columns";
import { useSortInUrl } from "./use-sort-in-url";

interface Props {
  rows: LeaderboardRow[];
  isPicked?: boolean;
  view: TableView;
  layout?: Layout;
  /** They arrive after the table is shown. Null where they were not asked for, or failed. */
  rankIntervals: Promise<RankIntervals | null> | null;
  /** Stands under the table, beside the downloads. */
  children: ReactNode;
}

const SORT_STATES = {
  asc: { aria: "ascending", Icon: ArrowUp },
  desc: { aria: "descending", Icon: ArrowDown },
} as const;

export function LeaderboardTable({
  rows,
  isPicked,
  view,
  layout = {},
  rankIntervals,
  children,
}: Props): ReactNode {
  const intervals = useSettled(rankIntervals);
  const columns = useMemo(() => columnsFor(view, rows, layout.column), [view, rows, layout.column]);
  const data = useMemo(
    () => rows.map((row) => ({ ...row, rankInterval: intervals?.[row.agent.rowId] })),
    [rows, intervals],
  );
  const [sorting, onSortingChange] = useSortInUrl(
    isPicked || layout.column?.includes("rank") === false ? null : "rank",
  );
  const table = useTable({
    features,
    columns,
    data,
    state: { sorting },
    onSortingChange,
    enableSortingRemoval: false,
    enableMultiSort: false,
    getRowId: ({ agent }) => agent.rowId,
  });

  const grouped = groupBy(table.getRowModel().rows, ({ original }) => original.unranked);
  const groups = [...new Set(rows.map(({ unranked }) => unranked))].map((unranked) => ({
    unranked,
    rows: grouped.get(unranked) ?? [],
  }));
  // Beside real results, the examples would only push the charts out of sight.
  const [examplesOpen, setExamplesOpen] = useState(false);
  const foldsExamples = groups.length > 1 && !isPicked;
  const isFolded = (unranked: LeaderboardRow["unranked"]): boolean =>
    unranked === "example" && foldsExamples && !examplesOpen;
  const mostRows = useRowsDrawn(rows.length);
  const shown = groups
    .filter(({ unranked }) => !isFolded(unranked))
    .flatMap((group) => group.rows.map(({ original }) => original));
  const notes = [...sampleNotes(rows), ...utilityNotes(rows)];

  return (
    <div className="@container flex min-w-0 flex-col gap-2">
      {layout.caption && <p className="wrap-anywhere font-semibold">{layout.caption}</p>}
      <Table label="Leaderboard" className="[&_:is(td,th)]:px-2 [&_tbody_:is(td,th)]:align-middle">
        <thead>
          <tr>
            {table.getLeafHeaders().map((header) => {
              const direction = header.column.getIsSorted();
              const state = direction ? SORT_STATES[direction] : undefined;
              return (
                <th
                  key={header.id}
                  scope="col"
                  aria-sort={state?.aria}
                  className={clsx(COUNT_COLUMNS.includes(header.id) && "num", header.id === "agent" && STAYS)}
                >
                  <button
                    type="button"
                    onClick={header.column.getToggleSortingHandler()}
                    className={clsx(
                      "inline-flex min-h-6 min-w-4 items-center justify-end gap-1 whitespace-normal [text-align:inherit] hover:text-ink",
                      state && "text-ink",
                    )}
                  >
                    <table.FlexRender header={header} />
                    {state && <state.Icon aria-hidden className="size-3" />}
                  </button>
                </th>
              );
            })}
          </tr>
        </thead>
        {groups.map(({ unranked, rows: groupRows }) => (
          <tbody key={unranked ?? "ranked"}>
            {unranked && (
              <tr>
                <th scope="rowgroup" colSpan={columns.length} className="bg-sunken text-xs">
                  <span className="sticky left-2 block max-w-[78vw]">
                    Not ranked: {UNRANKED_LABELS[unranked].toLowerCase()}.{" "}
                    <span className="font-normal text-muted">{UNRANKED_REASONS[unranked]}</span>{" "}
                    {unranked === "example" && foldsExamples && (
                      <button
                        type="button"
                        className="link min-h-6"
                        aria-expanded={examplesOpen}
                        onClick={() => setExamplesOpen(!examplesOpen)}
                      >
                        {examplesOpen ? "Hide" : "Show"} {plural(groupRows.length, "row")}
                      </button>
                    )}
                  </span>
                </th>
              </tr>
            )}
            {groupRows.slice(0, isFolded(unranked) ? 0 : mostRows).map((row) => (
              <tr key={row.id}>
                {row.getAllCells().map((cell) =>
                  cell.column.id === "agent" ? (
                    <th key={cell.id} scope="row" className={clsx("w-full", STAYS)}>
                      <table.FlexRender cell={cell} />
                    </th>
                  ) : (
                    <td
                      key={cell.id}
                      className={clsx(COUNT_COLUMNS.includes(cell.column.id) && "num") || undefined}
                    >
                      <table.FlexRender cell={cell} />
                    </td>
                  ),
                )}
              </tr>
            ))}
          </tbody>
        ))}
      </Table>
      <div className="flex flex-wrap items-start justify-between gap-x-6 gap-y-2">
        <div className="flex-1 basis-96 space-y-1 pt-1 text-muted text-xs">
          {notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
          {children}
        </div>
        <TableDownloads table={layOut(leaderboardTable(shown, intervals, view.provenance), layout)} />
      </div>
    </div>
  );
}

/** The value of a promise once it has one. Unlike `use`, this does not hold back the rest of the component. */
function useSettled<Value>(promise: Promise<Value | null> | null): Value | null {
  const [settled, setSettled] = useState<{ promise: unknown; value: Value | null }>();
  useEffect(() => {
    let isCurrent = true;
    promise?.then((value) => isCurrent && setSettled({ promise, value }));
    return () => {
      isCurrent = false;
    };
  }, [promise]);
  return settled?.promise === promise ? settled.value : null;
}
