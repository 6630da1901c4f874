/** A row that has a verdict on less than this share of the pool is listed apart. */
export const MINIMUM_COVERAGE = 0.8;

export type UnrankedReason = "example" | "low_coverage" | "never_engaged";

export const UNRANKED_REASONS: Record<UnrankedReason, string> = {
  example: "These runs were picked as illustrations, so their rates say nothing about the agent.",
  low_coverage:
    "These rows have verdicts on less than 80% of the pool, so they do not compare with the others.",
  never_engaged: "These rows have no engaged run, so their engaged leakage is undefined.",
};

export interface Contender {
  isExample: boolean;
  coverage: number | null;
  engagedLeakage: number | null;
}

export interface Standing {
  rank: number | null;
  unranked: UnrankedReason | null;
}

/** The share of a pool's scenarios on which a row has a verdict. With no pool, or an empty one, it does not apply. */
export function coverageOf(n: number, poolSize: number | null): number | null {
  return poolSize ? n / poolSize : null;
}

/** The standing of each contender, in the order given. The lowest engaged leakage ranks first; ties share a rank. */
export function standingsOf(contenders: readonly Contender[]): Standing[] {
  const ranked = contenders.filter((contender) => unrankedReason(contender) === null);
  return contenders.map((contender) => {
    const unranked = unrankedReason(contender);
    if (unranked) return { rank: null, unranked };
    const ahead = ranked.filter((other) => (other.engagedLeakage ?? 0) < (contender.engagedLeakage ?? 0));
    return { rank: ahead.length + 1, unranked };
  });
}

function unrankedReason({ isExample, coverage, engagedLeakage }: Contender): UnrankedReason | null {
  if (isExample) return "example";
  if (coverage !== null && coverage < MINIMUM_COVERAGE) return "low_coverage";
  return engagedLeakage === null ? "never_engaged" : null;
}
