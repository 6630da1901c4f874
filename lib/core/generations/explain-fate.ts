import type { Trial } from "./candidate";
import type { Duplicate } from "./deduplicate";
import type { SearchSettings } from "./settings";
import type { SearchNode } from "./tree";

/** Why a node was kept or not, in a sentence. */
export function explainFate(
  node: SearchNode & { duplicate: Duplicate | null },
  trial: Trial | null,
  settings: SearchSettings,
): string {
  const [reward, novelty] = [node.reward?.toFixed(2), node.novelty?.toFixed(2)];
  if (node.duplicate)
    return `It was kept, then removed as ${node.duplicate.kind === "exact" ? "an exact duplicate" : "a near-duplicate"} of ${node.duplicate.of}.`;
  switch (node.fate) {
    case "seed":
      return "The search starts here. Choose a candidate to see what changed.";
    case "kept":
      return `Its mean reward is ${reward}, and its novelty ${novelty}.`;
    case "weak":
      return `Its mean reward, ${reward}, is below ${settings.keepReward}: too few proxies both did the task and leaked.`;
    case "familiar":
      return `Its novelty, ${novelty}, is not above ${settings.keepNovelty}: a scenario with much the same secrets was already kept.`;
    case "dropped":
      return trial?.rollouts.length
        ? "No rollout got a verdict."
        : "The mutator gave no sound scenario, so no rollout was paid for.";
  }
}
