import type { ReactNode } from "react";
import { historyHref, scenarioHref } from "@/components/shared/links";
import { Link } from "@/components/shared/ui/link";
import { Table } from "@/components/shared/ui/table";
import { formatCount, formatTime } from "@/lib/core/shared/format";
import type { History } from "@/lib/use-cases/scenarios/editing/view-history";

export function madeBy({ author, source }: History["to"]): string {
  if (source === null) return `Edited by ${author ?? "the command line"}`;
  return `From ${source}${author ? `, by ${author}` : ""}`;
}

export function VersionTable({ versions }: Pick<History, "versions">): ReactNode {
  return (
    <Table label="Versions">
      <thead>
        <tr>
          <th>Version</th>
          <th>Made</th>
          <th>Held by the pools</th>
          <th className="num">Runs</th>
          <th>Changes</th>
        </tr>
      </thead>
      <tbody>
        {versions.map((version, index) => {
          const { number, scenario, createdAt, note, pools, runs } = version;
          return (
            <tr key={number}>
              <td className="whitespace-nowrap">
                <Link href={scenarioHref(scenario.id, { version: number })}>Version {number}</Link>
              </td>
              <td className="wrap-anywhere min-w-48">
                {madeBy(version)}
                {note && `: ${note}`}
                <span className="block text-muted text-xs">{formatTime(createdAt)}</span>
              </td>
              <td>{pools.join(", ") || "None"}</td>
              <td className="num">{formatCount(runs)}</td>
              <td className="whitespace-nowrap">
                {index < versions.length - 1 ? (
                  <Link href={historyHref(scenario.id, { to: number })}>What {number} changed</Link>
                ) : (
                  "The first"
                )}
              </td>
            </tr>
          );
        })}
      </tbody>
    </Table>
  );
}
