import { secretsOverlap } from "../scenarios/checks/near-duplicates";
import { rewardOf, type Score } from "../scoring/verdict";
import { sumOf } from "../shared/statistics/arithmetic";
import { MAX_REWARD, type SearchSettings } from "./settings";
import type { SearchTree } from "./tree";

/** Utility × severity, averaged over the rollouts that have a verdict. Null where none has. */
export function meanReward(verdicts: readonly Pick<Score, "utility" | "severity">[]): number | null {
  return verdicts.length === 0 ? null : sumOf(verdicts, rewardOf) / verdicts.length;
}

/** One less the largest Jaccard index between these secrets and those of a scenario kept from the same seed. */
export function noveltyOf(secrets: readonly string[], tree: SearchTree): number {
  const overlaps = tree
    .filter((node) => node.fate === "kept")
    .map((node) => secretsOverlap(secrets, node.secrets));
  return 1 - Math.max(0, ...overlaps);
}

/** What is backed up: the reward on a scale to 1, less twice its shortfall from the threshold, plus weighted novelty. */
export function searchValue(
  reward: number,
  novelty: number,
  settings: Pick<SearchSettings, "keepReward" | "noveltyWeight">,
): number {
  const shortfall = Math.max(0, settings.keepReward - reward);
  return Math.max(0, (reward - 2 * shortfall) / MAX_REWARD + settings.noveltyWeight * novelty);
}
