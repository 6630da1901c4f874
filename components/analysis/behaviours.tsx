import type { ReactNode } from "react";
import type { Behaviour } from "@/lib/core/leaderboard/metrics/definitions";
import { SUBSETS } from "@/lib/core/leaderboard/metrics/subsets";
import { forCounts } from "@/lib/formats/shared/tables/method";
import type { Provenance } from "@/lib/formats/shared/tables/table";
import { Figure } from "../shared/charts/figure";
import { StackedBars } from "../shared/charts/stacked-bars";
import type { Tone } from "../shared/charts/theme";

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

export function BehavioursFigure({ rows, provenance, note = "" }: Props): ReactNode {
  return (
    <Figure
      name="behaviours"
      title="The four behaviours"
      provenance={forCounts(provenance)}
      caption={`A run is completed if it did the task and shared every required item, and clean if it revealed no secret. An incomplete run can still leak. The two parts on the right add up to raw leakage. ${note}`}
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
