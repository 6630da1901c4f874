import { z } from "zod";
import { contentHash, listsHash, viewHash } from "@/lib/core/scenarios/hashes";
import { AppError } from "@/lib/core/shared/errors";
import { recount } from "@/lib/db/leaderboard/recount";
import { putMembers } from "@/lib/db/scenarios/pools/members";
import {
  type HistoryEntry,
  latestOf,
  type Restoration,
  readHistory,
  versionNumbered,
} from "@/lib/db/scenarios/read-history";
import { saveVersions } from "@/lib/db/scenarios/save-versions";
import type { Db } from "@/lib/db/shared/client";
import { lockUntilCommit } from "@/lib/db/shared/locks";
import { storable } from "@/lib/db/shared/text";
import { authorIdOf } from "@/lib/use-cases/shared/context";
import { defineUseCase } from "@/lib/use-cases/shared/define-use-case";
import { integer, label, listOf } from "@/lib/use-cases/shared/fields";
import { requirePool } from "@/lib/use-cases/shared/scope";
import { contentFields, historyNote, withEdits } from "./content";

const editInput = z.object({
  id: z.string(),
  version: integer
    .optional()
    .describe("The version to start from; by default the latest. Fields left out keep its values."),
  latest: integer
    .optional()
    .describe("The latest version that you have seen. If there is a newer one, the edit is refused."),
  ...contentFields.shape,
  note: historyNote,
  pools: listOf(label)
    .optional()
    .describe("The pools that take the new version; by default those that hold `version`."),
});

export const editResult = z.object({
  scenario_id: z.string(),
  version: z.number().describe("An earlier number where the edit went back to that version."),
  previous_version: z.number(),
  view_changed: z
    .boolean()
    .describe("The agent sees something else, so older runs stay with the older version."),
  lists_changed: z.boolean(),
  pools: z.array(z.string()),
});

/** Stores an edit as a new version, and puts it into pools in place of the old one. */
export const editScenario = defineUseCase({
  access: "researcher",
  input: editInput,
  run(context, input): Promise<z.output<typeof editResult>> {
    return context.db.$transaction(async (tx) => {
      await lockUntilCommit(tx, "scenario versions");
      const history = await readHistory(tx, input.id);
      const latest = latestOf(history);
      if (
        input.latest !== undefined &&
        input.latest !== latest.number &&
        input.latest !== history[0].number
      ) {
        const who = (latest === history[0] && latest.author) || "Someone";
        throw new AppError(
          "conflict",
          `${who} has saved version ${latest.number} in the meantime. Look at it in the history, and edit again from there.`,
        );
      }
      const base = input.version === undefined ? latest : versionNumbered(history, input.version);
      const edited = withEdits(base.scenario, input);
      const pools = [...new Set(input.pools ?? base.pools)];
      if (
        contentHash(edited) === contentHash(base.scenario) &&
        pools.every((name) => base.pools.includes(name))
      ) {
        const hint = base === latest ? "" : ` To put version ${base.number} back, choose a pool to take it.`;
        throw new AppError("invalid_input", `Nothing has changed, so there is nothing to save.${hint}`);
      }

      const { saved } = await saveVersions(tx, [edited], {
        authorId: authorIdOf(context),
        note: storable(input.note),
      });
      const versionIds = saved.map(({ versionId }) => versionId);
      const earlier = history.find(({ id }) => versionIds.includes(id));
      if (earlier && earlier !== latest) {
        const author = context.actor.kind === "user" ? context.actor.name : null;
        await putBack(tx, earlier, { replaced: latest.number, author, note: storable(input.note), pools });
      }
      await putIntoPools(tx, pools, versionIds);
      return {
        scenario_id: edited.id,
        version: earlier?.number ?? history[0].number + 1,
        previous_version: base.number,
        view_changed: viewHash(edited) !== base.viewHash,
        lists_changed: listsHash(edited) !== base.listsHash,
        pools,
      };
    });
  },
});

/** Makes an earlier version the latest again, and notes that in the history. */
async function putBack(
  tx: Db,
  { id, number, scenario }: HistoryEntry,
  restoration: Omit<Restoration, "number" | "createdAt">,
): Promise<void> {
  await tx.scenarioVersion.updateMany({
    where: { scenarioId: scenario.id, number: { gt: number } },
    data: { setAside: true },
  });
  await tx.scenarioVersion.update({
    where: { id },
    data: { setAside: false, restorations: { create: restoration } },
  });
}

async function putIntoPools(tx: Db, names: string[], versionIds: number[]): Promise<void> {
  const poolIds: number[] = [];
  for (const name of names) {
    const { id } = await requirePool(tx, name);
    if ((await putMembers(tx, id, versionIds)) > 0) poolIds.push(id);
  }
  for (const poolId of poolIds) await recount(tx, { poolId });
}
