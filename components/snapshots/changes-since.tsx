import type { ReactNode } from "react";
import { definitionOf } from "@/lib/core/leaderboard/metrics/definitions";
import type { LeaderboardRow } from "@/lib/core/leaderboard/rows";
import type { View } from "@/lib/use-cases/leaderboard/views/view";
import type { SnapshotChanges } from "@/lib/use-cases/snapshots/view-changes";
import { rateHref } from "../leaderboard/views/rate-href";
import { href } from "../shared/links";
import { TableFigure } from "../shared/tables/table-figure";
import { ButtonLink } from "../shared/ui/button";
import { Section } from "../shared/ui/page";

function rateLinks(view: View, row: LeaderboardRow | undefined, when: string): Record<string, string> {
  if (!row) return {};
  const filters = { ...view.filters, agent: row.agent.rowId };
  return Object.fromEntries(
    (["engaged_leakage", "utility"] as const).map((metric) => [
      `${metric}_${when}`,
      rateHref(filters, definitionOf(metric, view.settings.engaged), row.rates[metric]),
    ]),
  );
}

export function ChangesSince({
  changes: { frozen, live, findings, rows, table },
}: {
  changes: SnapshotChanges;
}): ReactNode {
  return (
    <Section
      title="What has changed since"
      description="The snapshot beside what the same filters give today."
      actions={live && <ButtonLink href={href("/", live.query)}>Today's leaderboard</ButtonLink>}
    >
      <ul className="wrap-anywhere list-inside list-disc">
        {findings.map((finding) => (
          <li key={finding}>{finding}</li>
        ))}
      </ul>
      {live && (
        <TableFigure
          table={table}
          hrefs={rows.map(({ was, now }) => ({
            ...rateLinks(frozen, was, "then"),
            ...rateLinks(live, now, "now"),
          }))}
        />
      )}
    </Section>
  );
}
