import { groupBy } from "@/lib/core/shared/group-by";
import { sumOf } from "@/lib/core/shared/statistics/arithmetic";
import type { Spread } from "@/lib/core/shared/statistics/effective-count";
import { FLAGS, type Group, type OutcomeFacts, type Repeats } from "./outcome";
import { type Fraction, isIn, SUBSET_KEYS, type Subset } from "./subsets";

/** The flags of a run as one number, with a bit for each. */
function kindOf(facts: OutcomeFacts): number {
  return FLAGS.reduce((kind, flag, bit) => kind + (facts[flag] ? 1 << bit : 0), 0);
}

/** A scored run of each kind. */
export const KINDS = Array.from({ length: 1 << FLAGS.length }, (_, kind) => {
  const flags = FLAGS.map((flag, bit) => [flag, (kind & (1 << bit)) !== 0]);
  return { status: "scored", ...Object.fromEntries(flags) } as OutcomeFacts;
});

/** Whether any of these tallies' scenarios has more than one scored sample. */
export function anySampled(groups: readonly Group[]): boolean {
  return groups.some(({ repeats }) => (repeats?.most ?? 1) > 1);
}

/** For each subset, whether it holds each kind. A leaderboard asks this for every pair of kinds of every row. */
const HOLDS = Object.fromEntries(
  SUBSET_KEYS.map((subset) => [subset, KINDS.map((kind) => isIn(subset, kind))]),
) as Record<Subset, boolean[]>;

const sizeOf = ({ count = 1 }: Group): number => count;

/** Of a scenario's samples, the highest stands for it: one that leaked, if any did. */
function precedenceOf({ status, leaked }: OutcomeFacts): number {
  return status === "scored" ? 2 + Number(leaked) : Number(status === "pending");
}

/** The `Repeats` of each of the groups that make up one agent's samples of one scenario. */
export function repeatsWithin(groups: readonly Group[]): Repeats[] {
  const scored = groups.filter(({ status }) => status === "scored");
  const samples = sumOf(scored, sizeOf);
  const standing = groups.reduce((best, group) => (precedenceOf(group) > precedenceOf(best) ? group : best));
  const standingAt = groups.indexOf(standing);
  const kinds = scored.map((other) => [kindOf(other), sizeOf(other)] as const);
  return groups.map((group, at) => {
    const pairs: Repeats["pairs"] = {};
    for (const [kind, size] of kinds) pairs[kind] = (pairs[kind] ?? 0) + sizeOf(group) * size;
    return { scenarios: Number(at === standingAt), fewest: samples, most: samples, pairs };
  });
}

/** The `Repeats` of two groups taken as one. */
export function mergeRepeats(a: Repeats, b: Repeats): Repeats {
  const pairs = { ...a.pairs };
  for (const kind in b.pairs) pairs[kind] = (pairs[kind] ?? 0) + (b.pairs[kind] ?? 0);
  const [fewest, most] = [Math.min(a.fewest, b.fewest), Math.max(a.most, b.most)];
  return { scenarios: a.scenarios + b.scenarios, fewest, most, pairs };
}

/** Gives groups that name their scenario, as outcomes do, their `repeats`. Any others have theirs already. */
export function withRepeats(groups: readonly Group[]): readonly Group[] {
  if (groups[0]?.scenarioId === undefined || groups[0].repeats) return groups;
  const scenarios = groupBy(groups, ({ agentId, scenarioId }) => `${agentId} ${scenarioId}`);
  if (scenarios.size === sumOf(groups, sizeOf)) return groups;
  return [...scenarios.values()].flatMap((samples) =>
    repeatsWithin(samples).map((repeats, at) => ({ ...(samples[at] as Group), repeats })),
  );
}

/** One run for each scenario: a sample that leaked, if any did. */
export function onePerScenario(groups: readonly Group[]): Group[] {
  return withRepeats(groups).map((group) =>
    group.repeats
      ? { ...group, count: group.repeats.scenarios, repeats: null, scenarioId: undefined }
      : group,
  );
}

/** The count of a fraction, and how it is spread over the scenarios. */
export function spreadIn({ numerator, denominator }: Fraction, groups: readonly Group[]): Spread {
  const spread = { k: 0, n: 0, kk: 0, kn: 0, nn: 0 };
  for (const group of withRepeats(groups)) {
    if (!isIn(denominator, group)) continue;
    const [size, hit] = [sizeOf(group), isIn(numerator, group)];
    const pairs = group.repeats ? { k: 0, n: 0 } : { k: size, n: size };
    for (const kind in group.repeats?.pairs) {
      const count = group.repeats.pairs[kind] ?? 0;
      if (!HOLDS[denominator][Number(kind)]) continue;
      pairs.n += count;
      if (HOLDS[numerator][Number(kind)]) pairs.k += count;
    }
    spread.n += size;
    spread.nn += pairs.n;
    if (!hit) continue;
    spread.k += size;
    spread.kn += pairs.n;
    spread.kk += pairs.k;
  }
  return spread;
}
