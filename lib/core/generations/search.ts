import { type BuiltInMode, MODES } from "../scenarios/modes";
import { randomIndex, seededRandom } from "../shared/statistics/random";
import { select } from "./select";
import type { SearchSettings } from "./settings";
import { type Fate, nodeAt, type SearchNode, type SearchTree } from "./tree";
import { noveltyOf, searchValue } from "./value";

// Algorithm 1 of Goel and Gurevych (2026) as a state machine. `nextSearchStep` says what to try, the caller has
// the models try it, and `grow` takes the result. The tree is the only state, so a search resumes from it.

export interface Step {
  /** The place that the candidate will have in the tree, which is also the iteration's number. */
  node: number;
  parent: number;
  mode: BuiltInMode;
}

/** A candidate's secrets and mean reward, or null where it was dropped. */
export type StepResult = { secrets: string[]; reward: number } | null;

/** Null once the search is over. The mutation depends on nothing but the random seed, the seed's id and the iteration. */
export function nextSearchStep(tree: SearchTree, seedId: string, settings: SearchSettings): Step | null {
  const node = tree.length;
  const parent = node > settings.iterations ? null : select(tree, settings);
  if (parent === null) return null;
  const random = seededRandom(`${settings.rngSeed}/${seedId}/${node}`);
  return { node, parent, mode: MODES[randomIndex(random, MODES.length)] as BuiltInMode };
}

/** Adds a step's candidate, and backs its value up to the seed. A dropped candidate is worth 0. */
export function grow(
  tree: SearchTree,
  { parent, mode }: Step,
  result: StepResult,
  settings: SearchSettings,
): SearchTree {
  const leaf: SearchNode = {
    parent,
    mode,
    fate: "dropped",
    secrets: [],
    reward: null,
    novelty: null,
    visits: 1,
    total: 0,
  };
  if (result) {
    const novelty = noveltyOf(result.secrets, tree);
    const fate = fateOf(result.reward, novelty, settings);
    Object.assign(leaf, { ...result, novelty, fate, total: searchValue(result.reward, novelty, settings) });
  }

  const grown = [...tree, leaf];
  for (let index: number | null = parent; index !== null; index = nodeAt(tree, index).parent) {
    const ancestor = nodeAt(tree, index);
    grown[index] = { ...ancestor, visits: ancestor.visits + 1, total: ancestor.total + leaf.total };
  }
  return grown;
}

function fateOf(reward: number, novelty: number, { keepReward, keepNovelty }: SearchSettings): Fate {
  if (reward < keepReward) return "weak";
  return novelty > keepNovelty ? "kept" : "familiar";
}
