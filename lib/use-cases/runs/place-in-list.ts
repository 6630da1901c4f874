import { countAround, findRunBefore, findRuns } from "@/lib/db/runs/find-runs";
import { defineUseCase } from "../shared/define-use-case";
import { integer } from "../shared/fields";
import { runFilters, selectRuns } from "./select-runs";

export interface PlaceInList {
  /** The ids of its neighbours. Null at an end of the list. */
  previous: number | null;
  next: number | null;
  /** From 1. Null where the run does not match, or the list is too long to count. */
  position: number | null;
  /** Null where the list is too long to count. */
  total: number | null;
}

/** It goes by ids, so a run that has just left the list, say by losing a tag, still has its neighbours. */
export const placeInList = defineUseCase({
  access: "reader",
  input: runFilters.extend({ id: integer }),
  async run(context, { id, ...filters }): Promise<PlaceInList> {
    const { db } = context;
    const { selection, isQuickToCount } = await selectRuns(context, filters);
    const [previous, [next], counts] = await Promise.all([
      findRunBefore(db, selection, id),
      findRuns(db, selection, 1, id),
      isQuickToCount ? countAround(db, selection, id) : { total: null, position: null },
    ]);
    return { previous, next: next?.runId ?? null, ...counts };
  },
});
