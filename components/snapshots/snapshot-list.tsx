import type { ReactNode } from "react";
import { formatCount } from "@/lib/core/shared/format";
import { frozenOn, type Snapshot } from "@/lib/core/snapshots/snapshot";
import { snapshotHref } from "../shared/links";
import { Link } from "../shared/ui/link";
import { Section } from "../shared/ui/page";
import { Table } from "../shared/ui/table";

export function SnapshotList({ snapshots }: { snapshots: Snapshot[] }): ReactNode {
  if (snapshots.length === 0) return null;
  return (
    <Section
      id="snapshots"
      title="Snapshots"
      description="Leaderboards that were frozen, with everything behind their numbers."
    >
      <Table label="Snapshots">
        <thead>
          <tr>
            <th scope="col">Snapshot</th>
            <th scope="col">Frozen on</th>
            <th scope="col">Pool</th>
            <th scope="col" className="num">
              Rows
            </th>
            <th scope="col" className="num">
              Scenarios
            </th>
          </tr>
        </thead>
        <tbody>
          {snapshots.map((snapshot) => (
            <tr key={snapshot.id}>
              <th scope="row" className="wrap-anywhere">
                <Link href={snapshotHref(snapshot.name)}>{snapshot.name}</Link>
              </th>
              <td className="whitespace-nowrap">{frozenOn(snapshot)}</td>
              <td>{snapshot.pool?.name ?? "All runs"}</td>
              <td className="num">{formatCount(snapshot.agents.length)}</td>
              <td className="num">{formatCount(snapshot.size)}</td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Section>
  );
}
