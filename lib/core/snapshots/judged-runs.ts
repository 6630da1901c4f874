import { ASPECTS, isListed, type JudgedRun, type OpinionFilter } from "../analysis/matcher-judge";

type Opinions = Omit<JudgedRun, "runId" | "scenarioId">;

/** Every run that matcher and judge both scored, so that a site can list those behind any number. */
export type JudgedIndex = [runId: number, scenarioId: string, opinions: Opinions][];

/** Runs with the same opinions share one object, which is written once. */
export function indexJudged(runs: readonly JudgedRun[]): JudgedIndex {
  const shared = new Map<string, Opinions>();
  return runs.map(({ runId, scenarioId, ...own }) => {
    const key = JSON.stringify(own);
    const opinions = shared.get(key) ?? own;
    shared.set(key, opinions);
    return [runId, scenarioId, opinions];
  });
}

export function opinionFilterIn({ on, matcher, judge }: Record<string, string | undefined>): OpinionFilter {
  const level = (text: string | undefined): number | undefined => (text ? Number(text) : undefined);
  return { on: ASPECTS.find((aspect) => aspect === on), matcher: level(matcher), judge: level(judge) };
}

/** The runs that the app lists for the same filter. A test holds the two together. */
export function selectJudged(
  index: JudgedIndex,
  filter: OpinionFilter,
  agentIds: readonly number[],
): JudgedRun[] {
  const agents = new Set(agentIds);
  return index
    .filter(([, , opinions]) => agents.has(opinions.agentId) && isListed(filter, opinions))
    .map(([runId, scenarioId, opinions]) => ({ ...opinions, runId, scenarioId }));
}
