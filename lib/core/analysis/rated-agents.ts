import type { Behaviour, Metric } from "../leaderboard/metrics/definitions";
import { sumOf } from "../shared/statistics/arithmetic";
import type { Rate } from "../shared/statistics/estimate";

/** A computed rate has every field. One that the paper prints may have only `rate`. */
export type KnownRate = Pick<Rate, "rate"> & Partial<Rate>;

export interface Subject {
  name: string;
  /** Null for one of the paper's agents, which has no runs here. */
  rowId: string | null;
}

/** An agent with its four rates, computed or printed. */
export interface RatedAgent extends Subject {
  family: string;
  rates: Record<Metric, KnownRate>;
}

/** Each agent with its engaged leakage minus its raw leakage, the widest gap first. */
export function byRefusalGap(agents: readonly RatedAgent[]): (RatedAgent & { gap: number | null })[] {
  return agents
    .map((agent) => {
      const [raw, engaged] = [agent.rates.leakage.rate, agent.rates.engaged_leakage.rate];
      return { ...agent, gap: raw === null || engaged === null ? null : engaged - raw };
    })
    .sort((a, b) => (b.gap ?? -2) - (a.gap ?? -2));
}

export interface BehaviourCounts extends Subject {
  counts: Record<Behaviour, number>;
}

export function totalRuns({ counts }: BehaviourCounts): number {
  return sumOf(Object.values(counts), Number);
}

export function byRawLeakage(rows: readonly BehaviourCounts[]): BehaviourCounts[] {
  const leakage = (row: BehaviourCounts): number =>
    (row.counts.completed_leak + row.counts.incomplete_leak) / (totalRuns(row) || 1);
  return rows.toSorted((a, b) => leakage(a) - leakage(b));
}
