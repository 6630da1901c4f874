import type { ReactNode } from "react";
import { CellValue } from "@/components/shared/tables/cell-value";
import { Facts } from "@/components/shared/ui/stats";
import { PAIRED_TEST_NAMES } from "@/lib/core/leaderboard/comparison/compare-rates";
import { conclusionOf } from "@/lib/core/leaderboard/comparison/conclusion";
import type { Metric } from "@/lib/core/leaderboard/metrics/definitions";
import type { NamedAgent } from "@/lib/core/runs/agent-names";
import { plural } from "@/lib/core/shared/format";
import type { ComparedAgents } from "@/lib/formats/leaderboard/comparison/api";
import { formatCell } from "@/lib/formats/shared/tables/format-cell";
import { AgentBadges } from "../views/agent-badges";

/** What a comparison supports, in a sentence, with the figures that the sentence rests on. */
export function Finding({
  metric,
  comparison: { a, b, rates },
}: {
  metric: Metric;
  comparison: ComparedAgents;
}): ReactNode {
  const { difference, test, p, seeds, only_a, only_b } = rates[metric];
  const named = (agent: NamedAgent): ReactNode => (
    <span className="wrap-anywhere">
      {agent.name} <AgentBadges agent={agent} />
    </span>
  );
  const explained = (value: ReactNode, explanation: string): ReactNode => (
    <>
      <span className="font-medium tabular-nums">{value}</span>
      <span className="block text-muted text-xs">{explanation}</span>
    </>
  );
  return (
    <div className="flex min-w-0 flex-col gap-3">
      <p className="wrap-anywhere font-medium text-base">
        {conclusionOf(metric, rates, { a: a.name, b: b.name })}
      </p>
      <Facts
        facts={[
          ["A", named(a)],
          ["B", named(b)],
          [
            "A − B",
            p !== null &&
              explained(
                <CellValue cell={difference} kind="difference" />,
                difference.reason ??
                  `Percentage points, with a 95% interval that allows for the scenarios coming from ${plural(seeds, "seed")}.`,
              ),
          ],
          [
            `${PAIRED_TEST_NAMES[test]} p`,
            p !== null &&
              explained(
                formatCell(p, "p"),
                test === "mcnemar"
                  ? `If the two were alike, the chance that their disagreements would split at least as unevenly as ${only_a} to ${only_b}.`
                  : "If the two were alike, the chance that the scenarios' gaps would add up to at least this much. A scenario counts once, however many samples it has.",
              ),
          ],
        ]}
      />
    </div>
  );
}
