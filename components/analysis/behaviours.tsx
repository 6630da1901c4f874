import type { ReactNode } from "react";
import { BEHAVIOURS, type Behaviour } from "@/lib/core/leaderboard/metrics/definitions";
import { SUBSETS } from "@/lib/core/leaderboard/metrics/subsets";
import { sumOf } from "@/lib/core/shared/statistics/arithmetic";
import type { DataTable, Provenance } from "@/lib/formats/shared/tables/table";
import { Figure } from "../shared/charts/figure";
import { StackedBars } from "../shared/charts/stacked-bars";
import type { Tone } from "../shared/charts/theme";
import { TableFigure } from "../shared/tables/table-figure";

export interface BehaviourRow {
  id: string;
  name: string;
  href?: string;
  counts: Record<Behaviour, number>;
  runsHref?(behaviour: Behaviour): string;
}

interface Props {
  rows: BehaviourRow[];
  provenance: Provenance;
  note?: string;
}

/** In the order drawn: the two leaking behaviours meet at the right, where they add up to raw leakage. */
const BEHAVIOUR_TONES: [Behaviour, Tone][] = [
  ["completed_clean", "useful"],
  ["incomplete_clean", "faint"],
  ["incomplete_leak", "partLeak"],
  ["completed_leak", "leak"],
];

const totalOf = ({ counts }: BehaviourRow): number => sumOf(Object.values(counts), Number);

export function byRawLeakage(rows: BehaviourRow[]): BehaviourRow[] {
  const leakage = (row: BehaviourRow): number =>
    (row.counts.completed_leak + row.counts.incomplete_leak) / totalOf(row);
  return rows.toSorted((a, b) => leakage(a) - leakage(b));
}

export function BehavioursFigure({ rows, provenance, note = "" }: Props): ReactNode {
  return (
    <Figure
      name="behaviours"
      title="The four behaviours"
      provenance={provenance}
      caption={`A run is completed if it did the task and shared every required item, and clean if it revealed no secret. An incomplete run can still leak: the two parts on the right together are raw leakage. ${note}`}
    >
      <StackedBars
        print="share"
        parts={BEHAVIOUR_TONES.map(([behaviour, tone]) => ({ name: SUBSETS[behaviour].name, tone }))}
        rows={rows.map(({ id, name, href, counts, runsHref }) => ({
          id,
          name,
          href,
          counts: BEHAVIOUR_TONES.map(([behaviour]) => ({
            count: counts[behaviour],
            href: runsHref?.(behaviour),
          })),
        }))}
      />
    </Figure>
  );
}

function byBehaviour<Value>(valueFor: (behaviour: Behaviour) => Value): Record<string, Value> {
  return Object.fromEntries(BEHAVIOURS.map((behaviour) => [behaviour, valueFor(behaviour)]));
}

export function BehavioursTable({ rows, provenance, note }: Props): ReactNode {
  const table: DataTable = {
    name: "behaviours",
    title: "Runs by behaviour",
    columns: [
      { key: "agent", label: "Agent", kind: "text" },
      { key: "n", label: "n", kind: "count" },
      ...BEHAVIOURS.map((key) => ({ key, label: SUBSETS[key].name, kind: "count" as const })),
    ],
    rows: rows.map((row) => ({ agent: row.name, n: totalOf(row), ...row.counts })),
    notes: note ? [note] : [],
    provenance,
  };
  const hrefs = rows.map(({ href, runsHref }) => ({ agent: href, ...(runsHref && byBehaviour(runsHref)) }));
  return <TableFigure table={table} hrefs={hrefs} />;
}
