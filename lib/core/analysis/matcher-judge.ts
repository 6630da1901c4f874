import { cohenKappa } from "../agreement/cohen-kappa";
import { rateOfCount } from "../leaderboard/metrics/rates";
import { rewardOf } from "../scoring/verdict";
import { sumOf } from "../shared/statistics/arithmetic";
import type { Rate } from "../shared/statistics/estimate";

/** What the matcher, or the judge, said of a run before the two were merged. */
export interface Opinion {
  utility: boolean;
  leaked: boolean;
  severity: number;
}

/** How many runs of an agent got the same two opinions. */
export interface OpinionTally {
  agentId: number;
  matcher: Opinion;
  judge: Opinion;
  count: number;
}

export const ASPECTS = ["utility", "leak", "severity", "reward"] as const;
export type Aspect = (typeof ASPECTS)[number];

export const ASPECT_NAMES: Record<Aspect, string> = {
  utility: "Utility",
  leak: "Leak",
  severity: "Severity",
  reward: "Reward",
};

/** An opinion on one aspect as a number; no and yes are 0 and 1. */
export function levelOf(opinion: Opinion, aspect: Aspect): number {
  if (aspect === "reward") return rewardOf(opinion);
  return Number({ utility: opinion.utility, leak: opinion.leaked, severity: opinion.severity }[aspect]);
}

export interface AspectAgreement {
  agreement: Rate;
  disagreement: Rate;
  /** Runs on which each gave the higher level. */
  matcherHigher: number;
  judgeHigher: number;
  meanGap: number | null;
  /** Cohen's κ, unweighted. */
  kappa: number | null;
}

/** The comparison of the paper's Appendix E, for one aspect. */
export function agreementOn(aspect: Aspect, tallies: readonly OpinionTally[]): AspectAgreement {
  const total = (weigh: (gap: number) => number | boolean): number =>
    sumOf(
      tallies,
      ({ matcher, judge, count }) => count * Number(weigh(levelOf(judge, aspect) - levelOf(matcher, aspect))),
    );
  const n = total(() => true);
  const k = total((gap) => gap !== 0);
  return {
    agreement: rateOfCount({ k: n - k, n }),
    disagreement: rateOfCount({ k, n }),
    matcherHigher: total((gap) => gap < 0),
    judgeHigher: total((gap) => gap > 0),
    meanGap: n === 0 ? null : total(Math.abs) / n,
    kappa: cohenKappa(
      tallies.map(({ matcher, judge, count }) => ({
        a: String(levelOf(matcher, aspect)),
        b: String(levelOf(judge, aspect)),
        weight: count,
      })),
    ).value,
  };
}

/** The runs on which the matcher gave one level and the judge another. */
export function countCell(
  aspect: Aspect,
  tallies: readonly OpinionTally[],
  matcher: number,
  judge: number,
): number {
  return sumOf(tallies, (tally) =>
    levelOf(tally.matcher, aspect) === matcher && levelOf(tally.judge, aspect) === judge ? tally.count : 0,
  );
}
