import { z } from "zod";
import type { Finding } from "@/lib/core/scenarios/checks/finding";
import { type ModeInfo, modeInfo } from "@/lib/core/scenarios/modes";
import { type Recipient, recipientOf } from "@/lib/core/scenarios/recipient";
import type { Scenario } from "@/lib/core/scenarios/scenario";
import { AppError } from "@/lib/core/shared/errors";
import { findingsOf } from "@/lib/db/scenarios/checks/read-findings";
import { storedScenario } from "@/lib/db/scenarios/read-versions";
import { defineUseCase } from "../shared/define-use-case";
import { integer } from "../shared/fields";
import { resolveScope, resultFilters } from "../shared/scope";

export interface VersionSummary {
  id: number;
  number: number;
  viewHash: string;
  /** The pools that hold this version. */
  pools: string[];
}

export interface ScenarioView {
  scenario: Scenario;
  mode: ModeInfo | null;
  recipient: Recipient | null;
  version: VersionSummary;
  versions: VersionSummary[];
  findings: Finding[];
  /** The pool that was asked for, if it holds this version. */
  pool?: string;
}

export const viewScenario = defineUseCase({
  access: "reader",
  input: resultFilters.pick({ pool: true }).extend({
    id: z.string(),
    version: integer.optional().describe("By default the pool's version, or else the latest."),
  }),
  async run({ db }, { id, version: number, ...filters }): Promise<ScenarioView> {
    const scope = await resolveScope(db, filters);
    const poolName = scope.pool?.name ?? "";
    const rows = await db.scenarioVersion.findMany({
      where: { scenarioId: id },
      select: {
        id: true,
        number: true,
        setAside: true,
        viewHash: true,
        members: { select: { pool: { select: { name: true } } } },
      },
      orderBy: { number: "asc" },
    });
    const versions = rows.map(({ members, ...row }) => ({
      ...row,
      pools: members.map(({ pool }) => pool.name).sort(),
    }));
    const version =
      number === undefined
        ? (versions.find(({ pools }) => pools.includes(poolName)) ??
          versions.findLast(({ setAside }) => !setAside) ??
          versions.at(-1))
        : versions.find((candidate) => candidate.number === number);
    if (!version) throw new AppError("not_found", `There is no such scenario or version: ${id}.`);

    const { document } = await db.scenarioVersion.findUniqueOrThrow({ where: { id: version.id } });
    const scenario = storedScenario(document);
    const pool = version.pools.includes(poolName) ? poolName : undefined;
    const findings = await findingsOf(db, { id: version.id, scenario }, pool ? scope.poolId : null);
    const mode = scenario.mode === null ? null : modeInfo(scenario.mode, scope.modes);
    return { scenario, mode, recipient: recipientOf(scenario), version, versions, findings, pool };
  },
});
