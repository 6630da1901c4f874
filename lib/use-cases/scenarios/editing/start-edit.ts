import { z } from "zod";
import type { ModeInfo } from "@/lib/core/scenarios/modes";
import type { Scenario } from "@/lib/core/scenarios/scenario";
import { latestOf, readHistory, versionNumbered } from "@/lib/db/scenarios/read-history";
import { readModes } from "@/lib/db/scenarios/read-modes";
import { defineUseCase } from "@/lib/use-cases/shared/define-use-case";
import { integer, label } from "@/lib/use-cases/shared/fields";

export interface EditStart {
  scenario: Scenario;
  version: number;
  latest: number;
  modes: ModeInfo[];
  /** Every pool that holds some version of the scenario. `chosen` ones take the edit unless the editor says otherwise. */
  pools: { name: string; version: number; chosen: boolean }[];
}

/** The version to edit: the one asked for, else the one in the pool, else the latest. */
export const startEdit = defineUseCase({
  access: "researcher",
  input: z.object({ id: z.string(), version: integer.optional(), pool: label.optional() }),
  async run({ db }, { id, version, pool }): Promise<EditStart> {
    const history = await readHistory(db, id);
    const inPool = history.find(({ pools }) => pool !== undefined && pools.includes(pool));
    const base = version === undefined ? (inPool ?? latestOf(history)) : versionNumbered(history, version);
    // An edit of a version that no pool holds any more is meant to replace the latest.
    const replaced = base.pools.length > 0 ? base : latestOf(history);
    return {
      scenario: base.scenario,
      version: base.number,
      latest: latestOf(history).number,
      modes: await readModes(db),
      pools: history.flatMap(({ number, pools }) =>
        pools.map((name) => ({
          name,
          version: number,
          chosen: inPool ? name === pool : number === replaced.number,
        })),
      ),
    };
  },
});
