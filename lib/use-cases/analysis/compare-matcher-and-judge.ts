import { z } from "zod";
import { ASPECTS, type Aspect, type OpinionTally } from "@/lib/core/analysis/matcher-judge";
import { countIn } from "@/lib/core/leaderboard/metrics/subsets";
import { countOpinions, type JudgedRun, listOpinions } from "@/lib/db/analysis/opinions";
import { remember } from "../leaderboard/views/remember";
import { defineUseCase } from "../shared/define-use-case";
import { integer, label } from "../shared/fields";
import { type PooledView, pooledFilters, resolvePooled, selectionOf } from "./analysis";

const PAGE_SIZE = 25;

/** Which runs are listed: those on which the two disagree, unless both levels of one aspect are given. */
export interface OpinionQuery {
  on?: Aspect | undefined;
  matcher?: number | undefined;
  judge?: number | undefined;
  /** A row id. */
  agent?: string | undefined;
}

export interface MatcherJudgeComparison {
  view: PooledView;
  /** All scored runs, including those that lack one of the two opinions. */
  scored: number;
  tallies: OpinionTally[];
  listed: OpinionQuery;
  runs: JudgedRun[];
  cursor: number | undefined;
  nextCursor: number | null;
}

const input = pooledFilters
  .extend({
    on: z.enum(ASPECTS).optional(),
    matcher: integer.max(5).optional(),
    judge: integer.max(5).optional(),
    agent: label.optional(),
    cursor: integer.optional(),
  })
  .refine(
    ({ on, matcher, judge }) => (matcher ?? judge) === undefined || ![on, matcher, judge].includes(undefined),
    'Give "matcher" and "judge" together, and with "on".',
  );

export const compareMatcherAndJudge = defineUseCase({
  access: "reader",
  input,
  async run({ db }, { on, matcher, judge, agent, cursor, ...filters }): Promise<MatcherJudgeComparison> {
    const view = await resolvePooled(db, { ...filters, interval: "wilson" });
    const agents = view.agents.filter(({ rowId }) => rowId === (agent ?? rowId));
    const cell = matcher === undefined || judge === undefined ? undefined : { matcher, judge };
    const [tallies, runs] = await Promise.all([
      remember(db, view, "opinions", () => countOpinions(db, selectionOf(view))),
      listOpinions(
        db,
        selectionOf({ ...view, agents }),
        { aspect: on, cell, after: cursor ?? 0 },
        PAGE_SIZE + 1,
      ),
    ]);
    return {
      view,
      scored: countIn("scored", view.tallies),
      tallies,
      listed: { on, matcher, judge, agent },
      runs: runs.slice(0, PAGE_SIZE),
      cursor,
      nextCursor: runs.length > PAGE_SIZE ? (runs[PAGE_SIZE - 1]?.runId ?? null) : null,
    };
  },
});
