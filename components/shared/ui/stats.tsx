import { Fragment, type ReactNode } from "react";

export interface Stat {
  label: string;
  value: ReactNode;
  note?: ReactNode;
}

/** A row of headline numbers. */
export function Stats({ stats }: { stats: Stat[] }): ReactNode {
  return (
    <dl className="grid grid-cols-[repeat(auto-fit,minmax(9rem,1fr))] gap-3">
      {stats.map(({ label, value, note }) => (
        <div key={label} className="min-w-0 rounded-lg border bg-surface px-4 py-3">
          <dt className="text-muted text-xs">{label}</dt>
          <dd className="mt-0.5 font-semibold text-xl tabular-nums">{value}</dd>
          {note && <dd className="text-muted text-xs tabular-nums">{note}</dd>}
        </div>
      ))}
    </dl>
  );
}

/** Names and values in two columns. A fact without a value is left out. */
export function Facts({ facts }: { facts: [name: string, value: ReactNode][] }): ReactNode {
  return (
    <dl className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-5 gap-y-1">
      {facts
        .filter(([, value]) => value !== null && value !== undefined && value !== false && value !== "")
        .map(([name, value]) => (
          <Fragment key={name}>
            <dt className="text-muted">{name}</dt>
            <dd>{value}</dd>
          </Fragment>
        ))}
    </dl>
  );
}
