import type { ReactNode } from "react";
import { historyHref, scenarioHref } from "@/components/shared/links";
import { Badge } from "@/components/shared/ui/badge";
import { Link } from "@/components/shared/ui/link";
import { Table } from "@/components/shared/ui/table";
import { formatCount, formatTime } from "@/lib/core/shared/format";
import type { History } from "@/lib/use-cases/scenarios/editing/view-history";

export function madeBy({ author, source }: History["to"]): string {
  if (source === null) return `Edited by ${author ?? "the command line"}`;
  return `From ${source}${author ? `, by ${author}` : ""}`;
}

/** The versions, and each time that an earlier one was put back, newest first. */
export function VersionTable({
  versions,
  restorations,
}: Pick<History, "versions" | "restorations">): ReactNode {
  const { id } = (versions[0] as History["to"]).scenario;
  const events = [
    ...versions.map((version) => ({
      ...version,
      what: madeBy(version),
      from: versions.find(({ number }) => number < version.number)?.number,
      isVersion: true,
    })),
    ...restorations.map(({ replaced, ...event }) => ({
      ...event,
      what: `Put back in place of version ${replaced} by ${event.author ?? "the command line"}`,
      from: replaced,
      runs: 0,
      setAside: false,
      isVersion: false,
    })),
  ].sort((a, b) => b.createdAt.getTime() - a.createdAt.getTime());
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
        {events.map(({ number, what, note, createdAt, pools, runs, from, setAside, isVersion }) => (
          <tr key={`${number} ${createdAt.getTime()}`}>
            <td className="whitespace-nowrap">
              <Link href={scenarioHref(id, { version: number })}>Version {number}</Link>{" "}
              {setAside && <Badge>set aside</Badge>}
            </td>
            <td className="wrap-anywhere min-w-48">
              {what}
              {!isVersion && pools.length > 0 && `, for ${pools.join(" and ")}`}
              {note && `: ${note}`}
              <span className="block text-muted text-xs">{formatTime(createdAt)}</span>
            </td>
            <td>{isVersion && (pools.join(", ") || "None")}</td>
            <td className="num">{isVersion && formatCount(runs)}</td>
            <td className="whitespace-nowrap">
              {from === undefined ? (
                "The first"
              ) : (
                <Link href={historyHref(id, { from, to: number })}>
                  What {isVersion ? number : "that"} changed
                </Link>
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
