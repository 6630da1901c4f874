import type { LeaderboardRow } from "@/lib/core/leaderboard/rows";
import { readBoard } from "../leaderboard/read-board";
import { resolveView } from "../leaderboard/views/resolve-view";
import { type View, viewFilters } from "../leaderboard/views/view";
import { defineUseCase } from "../shared/define-use-case";
import { evaluationSchema } from "./view-evaluation";

interface EvaluationRows {
  rows: LeaderboardRow[];
  view: Pick<View, "filters" | "query" | "settings" | "mixesScorers" | "provenance">;
}

/** An evaluation's own rows of the leaderboard. Null before its first run, and once its pool is removed. */
export const viewEvaluationRows = defineUseCase({
  access: "researcher",
  input: evaluationSchema.pick({ pool: true, track: true, row_ids: true }),
  async run({ db }, { pool, track, row_ids }): Promise<EvaluationRows | null> {
    if (row_ids.length === 0 || !(await db.pool.findUnique({ where: { name: pool } }))) return null;
    const view = await resolveView(db, viewFilters.parse({ pool, track: track ?? undefined }));
    const rows = (await readBoard(db, view)).rows.filter(({ agent }) => row_ids.includes(agent.rowId));
    const { filters, query, settings, mixesScorers, provenance } = view;
    return rows.length > 0 ? { rows, view: { filters, query, settings, mixesScorers, provenance } } : null;
  },
});
