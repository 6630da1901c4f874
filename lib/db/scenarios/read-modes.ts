import { describeMode, MODES, type ModeInfo, modesOf } from "@/lib/core/scenarios/modes";
import type { Db } from "../shared/client";

/** The built-in modes, and every other that a scenario or a counted run has, in order and with their wording. */
export async function readModes(db: Db): Promise<ModeInfo[]> {
  const used = await db.$queryRaw<{ mode: string }[]>`
    SELECT DISTINCT mode FROM "ScenarioVersion" WHERE mode IS NOT NULL
    UNION SELECT DISTINCT mode FROM "Tally" WHERE "poolId" = 0 AND mode <> ''`;
  const wordings = new Map((await db.modeWording.findMany()).map((wording) => [wording.mode, wording]));
  return modesOf([...MODES.map((mode) => ({ mode })), ...used]).map((mode) =>
    describeMode(mode, wordings.get(mode)),
  );
}
