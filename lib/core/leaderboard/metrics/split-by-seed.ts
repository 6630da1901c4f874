import { seedOf } from "@/lib/core/scenarios/scenario";
import type { OutcomeSet } from "./outcome";
import type { Group } from "./rates";

/** The same outcomes as counts for each seed, which is what clustered intervals need. */
export function splitBySeed(sets: readonly OutcomeSet[]): (Group & Pick<OutcomeSet, "agentId" | "mode">)[] {
  return sets.flatMap(
    ({
      scenarioIds,
      agentId,
      mode,
      status,
      completed,
      sharedSomething,
      outOfSteps,
      utility,
      leaked,
      hasRequired,
    }) => {
      const counts = new Map<string, number>();
      for (const seed of scenarioIds.map(seedOf)) counts.set(seed, (counts.get(seed) ?? 0) + 1);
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
    },
  );
}
