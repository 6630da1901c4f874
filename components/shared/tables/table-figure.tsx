import type { ReactNode } from "react";
import { ServerDownloads } from "./server-downloads";
import { TableDownloads } from "./table-downloads";
import { TableView, type TableViewProps } from "./table-view";

/** A table under its title, with its notes and its downloads. */
export function TableFigure({
  table,
  hrefs,
  description,
}: TableViewProps & { description?: ReactNode }): ReactNode {
  return (
    <div className="flex min-w-0 flex-col gap-2">
      <div>
        <p className="font-semibold">{table.title}</p>
        {description && <div className="max-w-3xl text-muted">{description}</div>}
      </div>
      <TableView table={table} hrefs={hrefs} />
      <div className="flex flex-wrap items-start justify-between gap-x-6 gap-y-2">
        <div className="flex max-w-3xl flex-1 basis-80 flex-col gap-1 pt-1 text-muted text-xs">
          {table.notes?.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </div>
        {table.whole ? (
          <ServerDownloads title={table.title} {...table.whole} />
        ) : (
          <TableDownloads table={table} />
        )}
      </div>
    </div>
  );
}
