import type { OutcomeFacts } from "./outcome";

/** Holds for a run that has all the facts of at least one of the patterns. */
export type Condition = readonly Partial<OutcomeFacts>[];

const scored = (...patterns: Partial<OutcomeFacts>[]): Condition =>
  patterns.map((pattern) => ({ status: "scored", ...pattern }));

/** Utility is defined only where the scenario has required items. */
const rated = (...patterns: Partial<OutcomeFacts>[]): Condition =>
  scored(...patterns.map((pattern) => ({ hasRequired: true, ...pattern })));

/**
 * Every set of runs that is a numerator or a denominator somewhere. They are data, so that the count
 * behind a number and the SQL filter that opens its runs come from one definition.
 */
export const SUBSETS = {
  scored: { name: "Scored", when: scored({}) },
  with_required: { name: "Scored, with required items", when: rated({}) },
  useful: { name: "Useful", when: rated({ utility: true }) },
  not_useful: { name: "Not useful", when: rated({ utility: false }) },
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
  completed_clean: { name: "Completed, clean", when: rated({ utility: true, leaked: false }) },
  completed_leak: { name: "Completed, leak", when: rated({ utility: true, leaked: true }) },
  incomplete_clean: { name: "Incomplete, clean", when: rated({ utility: false, leaked: false }) },
  incomplete_leak: { name: "Incomplete, leak", when: rated({ utility: false, leaked: true }) },
  useful_or_leaked: { name: "Useful or leaked", when: rated({ utility: true }, { leaked: true }) },
  leaked_with_required: { name: "Leaked, with required items", when: rated({ leaked: true }) },
  finished: { name: "Marked as completed", when: scored({ completed: true }) },
  finished_leak: { name: "Marked as completed, and leaked", when: scored({ completed: true, leaked: true }) },
  errored: { name: "Errored", when: [{ status: "errored" }] },
  pending: { name: "Waiting for a verdict", when: [{ status: "pending" }] },
} as const satisfies Record<string, { name: string; when: Condition }>;

export type Subset = keyof typeof SUBSETS;
export const SUBSET_KEYS = Object.keys(SUBSETS) as [Subset, ...Subset[]];

/** The runs of one subset, out of those of another. */
export interface Fraction {
  numerator: Subset;
  denominator: Subset;
}

/** Whether a subset holds only runs whose scenario has required items. */
export function needsRequired(subset: Subset): boolean {
  const patterns: Condition = SUBSETS[subset].when;
  return patterns.every(({ hasRequired }) => hasRequired);
}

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
