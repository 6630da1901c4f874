import { z } from "zod";
import type { LeaderboardRow } from "@/lib/core/leaderboard/rows";
import { isAppError } from "@/lib/core/shared/errors";
import { describeChanges, type RowChange } from "@/lib/core/snapshots/changes";
import type { Snapshot } from "@/lib/core/snapshots/snapshot";
import type { Db } from "@/lib/db/shared/client";
import { countRunChanges, listScenarioChanges } from "@/lib/db/snapshots/count-changes";
import type { DataTable } from "@/lib/formats/shared/tables/table";
import { changesTable } from "@/lib/formats/snapshots/tables";
import { selectionOf } from "../analysis/analysis";
import { readBoard } from "../leaderboard/read-board";
import { resolveView } from "../leaderboard/views/resolve-view";
import { type View, viewFilters } from "../leaderboard/views/view";
import { defineUseCase } from "../shared/define-use-case";
import { label } from "../shared/fields";
import { requireSnapshot } from "../shared/scope";

export interface SnapshotChanges {
  snapshot: Snapshot;
  frozen: View;
  /** The same filters today. Null where they can no longer be applied. */
  live: View | null;
  /** In sentences. */
  findings: string[];
  rows: RowChange[];
  table: DataTable;
}

/** Sets a snapshot beside what its filters give today. */
export const viewChanges = defineUseCase({
  access: "reader",
  input: z.object({ name: label }),
  async run({ db }, { name }): Promise<SnapshotChanges> {
    const snapshot = await requireSnapshot(db, name);
    const frozen = await resolveView(db, { snapshot: name }, { literal: true });
    const live = await liveView(db, snapshot);
    if (typeof live === "string") {
      const findings = [`Its filters give nothing today. ${live}`];
      return { snapshot, frozen, live: null, findings, rows: [], table: changesTable([], frozen.provenance) };
    }
    const [was, now] = [selectionOf(frozen), selectionOf(live)];
    const counts = await countRunChanges(db, was, now);
    const [before, after] = [(await readBoard(db, frozen)).rows, (await readBoard(db, live)).rows];
    const rows = [...new Set([...before, ...after].map(({ agent }) => agent.id))].map((id) => {
      const isOwn = ({ agent }: LeaderboardRow): boolean => agent.id === id;
      const { added = 0, dropped = 0, rescored = 0 } = counts.find(({ agentId }) => agentId === id) ?? {};
      return { was: before.find(isOwn), now: after.find(isOwn), added, dropped, rescored };
    });
    const scenarios = snapshot.pool && (await listScenarioChanges(db, was, now));
    const findings = describeChanges(rows, scenarios);
    return { snapshot, frozen, live, findings, rows, table: changesTable(rows, frozen.provenance) };
  },
});

/** Or why there is none, such as that the pool has been removed. */
async function liveView(db: Db, { filters, scorers, settings }: Snapshot): Promise<View | string> {
  const given = { ...filters, ...settings, rng_seed: settings.rngSeed, scorer: scorers[0] };
  try {
    return await resolveView(db, viewFilters.parse(given), { literal: true });
  } catch (error) {
    if (isAppError(error) && error.code === "invalid_input") return error.message;
    throw error;
  }
}
