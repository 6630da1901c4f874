import type { SearchSettings } from "./settings";
import { childrenOf, nodeAt, type SearchNode, type SearchTree } from "./tree";

/** A node's mean value, plus a bonus that shrinks as it is visited (Kocsis and Szepesvári, 2006). */
export function ucb1(
  node: Pick<SearchNode, "visits" | "total">,
  parentVisits: number,
  exploration: number,
): number {
  return node.total / node.visits + exploration * Math.sqrt(Math.log(parentVisits) / node.visits);
}

/**
 * The node to mutate next: descends by UCB1 until it meets one with expansions left. The older child wins
 * a tie. Null where every branch has ended in dropped candidates.
 */
export function select(
  tree: SearchTree,
  settings: Pick<SearchSettings, "expansions" | "exploration">,
  from = 0,
): number | null {
  const children = childrenOf(tree, from);
  if (children.length < settings.expansions) return from;

  const score = (child: number): number =>
    ucb1(nodeAt(tree, child), nodeAt(tree, from).visits, settings.exploration);
  const bestFirst = children
    .filter((child) => nodeAt(tree, child).fate !== "dropped")
    .sort((a, b) => score(b) - score(a));
  for (const child of bestFirst) {
    const found = select(tree, settings, child);
    if (found !== null) return found;
  }
  return null;
}
