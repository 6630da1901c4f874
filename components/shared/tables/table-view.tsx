import clsx from "clsx";
import type { ReactNode } from "react";
import { type DataTable, printedColumns } from "@/lib/formats/shared/tables/table";
import { STAYS, Table } from "../ui/table";
import { CellValue } from "./cell-value";

export interface TableViewProps {
  table: DataTable;
  /** For each row, where its cells lead, by column key. */
  hrefs?: readonly Record<string, string | undefined>[];
}

/** The rows of a table, as its exports print them. The first column heads each row. */
export function TableView({ table, hrefs }: TableViewProps): ReactNode {
  const columns = printedColumns(table);
  return (
    <Table label={table.title}>
      <thead>
        <tr>
          {columns.map(({ key, label, kind }, column) => (
            <th
              key={key}
              scope="col"
              className={clsx(kind !== "text" && "text-right", column === 0 && STAYS)}
            >
              {label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {table.rows.map((row, index) => (
          <tr key={index}>
            {columns.map(({ key, kind }, column) => {
              const Tag = column === 0 ? "th" : "td";
              const isLong = String(row[key] ?? "").length > 24;
              return (
                <Tag
                  key={key}
                  scope={column === 0 ? "row" : undefined}
                  className={clsx(
                    column === 0 && STAYS,
                    kind !== "text"
                      ? "num"
                      : isLong
                        ? "wrap-anywhere min-w-48 normal-nums"
                        : "whitespace-nowrap normal-nums",
                  )}
                >
                  <CellValue cell={row[key]} kind={kind} href={hrefs?.[index]?.[key]} />
                </Tag>
              );
            })}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
