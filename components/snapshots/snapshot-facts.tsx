import type { ReactNode } from "react";
import { frozenOn, type Snapshot } from "@/lib/core/snapshots/snapshot";
import type { Provenance } from "@/lib/formats/shared/tables/table";
import { Card } from "../shared/ui/page";
import { Facts } from "../shared/ui/stats";

export function SnapshotFacts({
  snapshot,
  provenance,
}: {
  snapshot: Snapshot;
  provenance: Provenance;
}): ReactNode {
  const method = provenance.filter(({ label }) => label !== "Snapshot");
  return (
    <Card className="wrap-anywhere [&_dt]:whitespace-nowrap">
      <Facts
        facts={[
          ["Frozen on", frozenOn(snapshot)],
          ["Content hash", <code key="hash">{snapshot.hash}</code>],
          ...method.map(({ label, value }): [string, string] => [label, value]),
        ]}
      />
    </Card>
  );
}
