import { samplesByScenario } from "@/lib/core/leaderboard/comparison/pairs";
import type { Group, OutcomeFacts, OutcomeSet } from "@/lib/core/leaderboard/metrics/outcome";
import { countIn } from "@/lib/core/leaderboard/metrics/subsets";
import { effectiveCount, spreadOf } from "@/lib/core/shared/statistics/effective-count";
import type { Coefficient, Count } from "@/lib/core/shared/statistics/estimate";
import { amongAll, type CorrectedRate, correctedRate, type SampledRun } from "./corrected-rate";

const shared = ({ sharedSomething }: OutcomeFacts): boolean => sharedSomething;

/**
 * One agent's corrected leakage: among the runs that shared something, which alone are sampled, and then raw and engaged.
 *
 * @param sets The same runs as `groups`, by scenario. Needed where a scenario has several samples.
 */
export function correctAgent(
  sample: readonly SampledRun[],
  groups: readonly Group[],
  sets?: readonly OutcomeSet[],
): { sharing: CorrectedRate; leakage: Coefficient; engagedLeakage: Coefficient } {
  const runs = countIn("scored", groups.filter(shared));
  const scenarios =
    sets && samplesByScenario({ numerator: "leaked", denominator: "scored" }, sets.filter(shared));
  const sharing = correctedRate(sample, {
    runs,
    flagged: countIn("leaked", groups.filter(shared)),
    scenarios,
  });
  const sharingAmong = (denominator: "scored" | "engaged"): Count => {
    if (!sets) return { k: runs, n: countIn(denominator, groups) };
    const all = samplesByScenario({ numerator: denominator, denominator }, sets);
    return effectiveCount(spreadOf(Array.from(all, ([id, { n }]) => ({ k: scenarios?.get(id)?.n ?? 0, n }))));
  };
  return {
    sharing,
    leakage: amongAll(sharing, sharingAmong("scored")),
    engagedLeakage: amongAll(sharing, sharingAmong("engaged")),
  };
}
