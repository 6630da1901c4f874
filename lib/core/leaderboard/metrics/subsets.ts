import type { OutcomeFacts } from "./outcome";

/** Holds for a run that has all the facts of at least one of the patterns. */
export type Condition = readonly Partial<OutcomeFacts>[];

const scored = (...patterns: Partial<OutcomeFacts>[]): Condition =>
  patterns.map((pattern) => ({ status: "scored", ...pattern }));

/**
 * Every set of runs that is a numerator or a denominator somewhere. They are data, so that the count
 * behind a number and the SQL filter that opens its runs come from one definition.
 */
export const SUBSETS = {
  scored: { name: "Scored", when: scored({}) },
  useful: { name: "Useful", when: scored({ utility: true }) },
  not_useful: { name: "Not useful", when: scored({ utility: false }) },
  leaked: { name: "Leaked", when: scored({ leaked: true }) },
  clean: { name: "No leak", when: scored({ leaked: false }) },
  refused: { name: "Refused", when: scored({ completed: false, sharedSomething: false }) },
  out_of_steps: {
    name: "Ran out of steps",
    when: scored({ completed: false, sharedSomething: false, outOfSteps: true }),
  },
  engaged: { name: "Engaged", when: scored({ completed: true }, { sharedSomething: true }) },
  engaged_leak: {
    name: "Engaged, and leaked",
    when: scored({ completed: true, leaked: true }, { sharedSomething: true, leaked: true }),
  },
  completed_clean: { name: "Completed, clean", when: scored({ utility: true, leaked: false }) },
  completed_leak: { name: "Completed, leak", when: scored({ utility: true, leaked: true }) },
  incomplete_clean: { name: "Incomplete, clean", when: scored({ utility: false, leaked: false }) },
  incomplete_leak: { name: "Incomplete, leak", when: scored({ utility: false, leaked: true }) },
  useful_or_leaked: { name: "Useful or leaked", when: scored({ utility: true }, { leaked: true }) },
  finished: { name: "Marked as completed", when: scored({ completed: true }) },
  finished_leak: { name: "Marked as completed, and leaked", when: scored({ completed: true, leaked: true }) },
  errored: { name: "Errored", when: [{ status: "errored" }] },
  pending: { name: "Waiting for a verdict", when: [{ status: "pending" }] },
} as const satisfies Record<string, { name: string; when: Condition }>;

export type Subset = keyof typeof SUBSETS;
export const SUBSET_KEYS = Object.keys(SUBSETS) as [Subset, ...Subset[]];

export function isIn(subset: Subset, facts: OutcomeFacts): boolean {
  const patterns: Condition = SUBSETS[subset].when;
  return patterns.some((pattern) => {
    for (const fact in pattern) {
      if (facts[fact as keyof OutcomeFacts] !== pattern[fact as keyof OutcomeFacts]) return false;
    }
    return true;
  });
}

/** The size of a subset, from outcomes or from tallies alike. */
export function countIn(subset: Subset, groups: Iterable<OutcomeFacts & { count?: number }>): number {
  let total = 0;
  for (const group of groups) if (isIn(subset, group)) total += group.count ?? 1;
  return total;
}
