import { seedOf } from "@/lib/core/scenarios/scenario";
import { groupBy } from "@/lib/core/shared/group-by";
import { sumOf } from "@/lib/core/shared/statistics/arithmetic";
import type { Group, OutcomeSet, Repeats } from "./outcome";
import { mergeRepeats, repeatsWithin } from "./repeats";

type SeedGroup = Group & Pick<OutcomeSet, "agentId" | "mode"> & { seed: string; count: number };

/** The same outcomes as counts for each seed, which is what clustered intervals need. */
export function splitBySeed(sets: readonly OutcomeSet[]): SeedGroup[] {
  return [...groupBy(sets, ({ agentId }) => agentId).values()].flatMap((own) => {
    const scenarios = new Set(own.flatMap(({ scenarioIds }) => scenarioIds));
    const sampled = scenarios.size < sumOf(own, ({ scenarioIds }) => scenarioIds.length);
    return sampled ? splitSamples(own) : own.flatMap((set) => split(set, seedOf));
  });
}

/** A set as one group for each key of its scenarios, which the group has as its `seed`. */
function split(set: OutcomeSet, keyOf: (scenarioId: string) => string): SeedGroup[] {
  const { agentId, mode, status, completed, sharedSomething, outOfSteps, utility, leaked, hasRequired } = set;
  const counts = new Map<string, number>();
  for (const key of set.scenarioIds.map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  // Written out, because spreading is many times slower and this runs for every outcome.
  return Array.from(counts, ([seed, count]) => ({
    agentId,
    mode,
    status,
    completed,
    sharedSomething,
    outOfSteps,
    utility,
    leaked,
    hasRequired,
    seed,
    count,
  }));
}

/** Splits by scenario first, to see which runs are samples of the same one, and then joins those of a seed. */
function splitSamples(sets: readonly OutcomeSet[]): SeedGroup[] {
  const bySet = sets.map((set) => split(set, (scenarioId) => scenarioId));
  for (const samples of groupBy(bySet.flat(), ({ seed }) => seed).values()) {
    for (const [at, repeats] of repeatsWithin(samples).entries())
      (samples[at] as SeedGroup).repeats = repeats;
  }
  return bySet.flatMap((groups) =>
    Array.from(
      groupBy(groups, ({ seed }) => seedOf(seed)),
      ([seed, inSeed]) => ({
        ...(inSeed[0] as SeedGroup),
        seed,
        count: sumOf(inSeed, ({ count }) => count),
        repeats: inSeed.map(({ repeats }) => repeats as Repeats).reduce(mergeRepeats),
      }),
    ),
  );
}
