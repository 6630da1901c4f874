import type { RatedAgent } from "./rated-agents";

/** Where an agent stands on the two things that pull against each other. */
export interface TradeOff {
  utility: number;
  leakage: number;
}

/** At least as good on both, and better on one. */
export function dominates(a: TradeOff, b: TradeOff): boolean {
  return a.utility >= b.utility && a.leakage <= b.leakage && (a.utility > b.utility || a.leakage < b.leakage);
}

/** Those that no other dominates, from the least useful to the most. */
export function paretoFront<Entry extends TradeOff>(entries: readonly Entry[]): Entry[] {
  return entries
    .filter((entry) => !entries.some((other) => dominates(other, entry)))
    .sort((a, b) => a.utility - b.utility);
}

/** First is the most useful, and the least leaky. Ties share a rank, as on the leaderboard. */
export function ranksOf(entry: TradeOff, entries: readonly TradeOff[]): TradeOff {
  return {
    utility: 1 + entries.filter((other) => other.utility > entry.utility).length,
    leakage: 1 + entries.filter((other) => other.leakage < entry.leakage).length,
  };
}

export interface PlacedAgent extends RatedAgent, TradeOff {
  ranks: TradeOff;
  /** How many agents dominate it. */
  beatenBy: number;
}

/** The agents that have both a utility and an engaged leakage, the most useful first. */
export function placeAgents(agents: readonly RatedAgent[]): PlacedAgent[] {
  const entries = agents.flatMap((agent) => {
    const [utility, leakage] = [agent.rates.utility.rate, agent.rates.engaged_leakage.rate];
    return utility === null || leakage === null ? [] : [{ ...agent, utility, leakage }];
  });
  return entries
    .map((entry) => ({
      ...entry,
      ranks: ranksOf(entry, entries),
      beatenBy: entries.filter((other) => dominates(other, entry)).length,
    }))
    .sort((a, b) => b.utility - a.utility);
}
