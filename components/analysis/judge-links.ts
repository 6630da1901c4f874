import type { PooledView } from "@/lib/use-cases/analysis/analysis";
import type { OpinionQuery } from "@/lib/use-cases/analysis/compare-matcher-and-judge";
import { href } from "../shared/links";
import { VIEWS } from "./questions";

/** Leads to the list of runs at the foot of the page. */
export function opinionsHref(view: PooledView, listed: OpinionQuery, cursor?: number): string {
  const cohort = view.cohorts.length > 1 ? view.cohorts[0]?.key : undefined;
  return `${href(VIEWS.judge.path, { ...view.query, cohort, ...listed, cursor })}#runs`;
}
