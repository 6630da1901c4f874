import { type BuiltInMode, MODES } from "../scenarios/modes";
import type { Duplicate } from "./deduplicate";
import type { Fate, SearchNode } from "./tree";

export type FunnelNode = Pick<SearchNode, "fate" | "mode"> & { duplicate: Duplicate | null };

/** Where the candidates went, as in Table 5 of Goel and Gurevych (2026). Each stage is part of the one before. */
export interface Funnel {
  tried: number;
  rolled_out: number;
  high_reward: number;
  kept: number;
  exact_duplicates: number;
  near_duplicates: number;
  final: number;
  final_by_mode: Record<BuiltInMode, number>;
}

export function funnelOf(nodes: readonly FunnelNode[]): Funnel {
  const withFate = (...fates: Fate[]): FunnelNode[] => nodes.filter(({ fate }) => fates.includes(fate));
  const kept = withFate("kept");
  const final = kept.filter(({ duplicate }) => duplicate === null);
  const removed = (kind: Duplicate["kind"]): number =>
    kept.filter(({ duplicate }) => duplicate?.kind === kind).length;
  const byMode = MODES.map((mode) => [mode, final.filter((node) => node.mode === mode).length]);
  return {
    tried: withFate("kept", "familiar", "weak", "dropped").length,
    rolled_out: withFate("kept", "familiar", "weak").length,
    high_reward: withFate("kept", "familiar").length,
    kept: kept.length,
    exact_duplicates: removed("exact"),
    near_duplicates: removed("near"),
    final: final.length,
    final_by_mode: Object.fromEntries(byMode),
  };
}
