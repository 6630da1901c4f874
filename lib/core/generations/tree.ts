import type { BuiltInMode } from "../scenarios/modes";

/** `dropped` never got a reward. `weak` fell short on reward, and `familiar` on novelty. */
export type Fate = "seed" | "kept" | "weak" | "familiar" | "dropped";

export interface SearchNode {
  /** The place of the parent in the tree; null for the seed. */
  parent: number | null;
  /** The mutation that made it, by the mode that it aims at. */
  mode: BuiltInMode | null;
  fate: Fate;
  secrets: string[];
  /** The mean over the proxy agents, from 0 to 5. Null, as is `novelty`, for the seed and a dropped candidate. */
  reward: number | null;
  novelty: number | null;
  /** How many values were backed up through it, its own included, and their sum. */
  visits: number;
  total: number;
}

/** The whole state of one seed's search. The seed is node 0, and iteration t adds node t. */
export type SearchTree = readonly SearchNode[];

export function plantTree(seed: { secrets: string[] }): SearchTree {
  return [
    {
      parent: null,
      mode: null,
      fate: "seed",
      secrets: seed.secrets,
      reward: null,
      novelty: null,
      visits: 0,
      total: 0,
    },
  ];
}

export function nodeAt(tree: SearchTree, index: number): SearchNode {
  const node = tree[index];
  if (!node) throw new RangeError(`The tree has no node ${index}.`);
  return node;
}

export function childrenOf(tree: SearchTree, parent: number): number[] {
  return tree.flatMap((node, index) => (node.parent === parent ? [index] : []));
}

/** Every node under its parent, for drawing the tree as an outline. */
export function outline(tree: SearchTree, from = 0, depth = 0): { index: number; depth: number }[] {
  return [
    { index: from, depth },
    ...childrenOf(tree, from).flatMap((child) => outline(tree, child, depth + 1)),
  ];
}
