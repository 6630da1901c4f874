import { z } from "zod";
import type { ModeInfo } from "@/lib/core/scenarios/modes";
import { isChangeable } from "@/lib/core/scenarios/pools/origins";
import { type Scenario, SEED_SEPARATOR, seedOf } from "@/lib/core/scenarios/scenario";
import { listPools } from "@/lib/db/scenarios/pools/pools";
import { latestOf, readHistory, versionNumbered } from "@/lib/db/scenarios/read-history";
import { readModes } from "@/lib/db/scenarios/read-modes";
import type { Db } from "@/lib/db/shared/client";
import { defineUseCase } from "@/lib/use-cases/shared/define-use-case";
import { integer, label } from "@/lib/use-cases/shared/fields";
import { EMPTY_SCENARIO } from "./content";

export interface NewStart {
  scenario: Scenario;
  /** What is being duplicated, and its version. That is 0 where nothing is. */
  original: Scenario | null;
  version: number;
  modes: ModeInfo[];
  /** The pools that can take it. */
  pools: { name: string; chosen: boolean }[];
}

/** What the editor opens on for a new scenario: nothing, or a copy of another under a free id. */
export const startScenario = defineUseCase({
  access: "researcher",
  input: z.object({ from: z.string().optional(), version: integer.optional(), pool: label.optional() }),
  async run({ db }, { from, version, pool }): Promise<NewStart> {
    const base = from === undefined ? null : await readOriginal(db, from, version);
    return {
      scenario: base
        ? { ...base.scenario, id: await freeId(db, base.scenario.id) }
        : { ...EMPTY_SCENARIO, requiredItems: [""], secrets: [""] },
      original: base?.scenario ?? null,
      version: base?.number ?? 0,
      modes: await readModes(db),
      pools: (await listPools(db)).filter(isChangeable).map(({ name }) => ({ name, chosen: name === pool })),
    };
  },
});

export async function readOriginal(
  db: Db,
  id: string,
  version?: number,
): Promise<{ scenario: Scenario; number: number }> {
  const history = await readHistory(db, id);
  return version === undefined ? latestOf(history) : versionNumbered(history, version);
}

/** It keeps the seed, so that a duplicate and its original are one cluster. */
async function freeId(db: Db, originalId: string): Promise<string> {
  const stem = `${seedOf(originalId)}${SEED_SEPARATOR}variant`;
  const taken = await db.scenario.findMany({ where: { id: { startsWith: stem } } });
  const ids = new Set(taken.map(({ id }) => id));
  let number = 1;
  while (ids.has(`${stem}${number}`)) number++;
  return `${stem}${number}`;
}
