import { z } from "zod";
import type { Finding } from "@/lib/core/scenarios/checks/finding";
import { type ModeInfo, modeInfo } from "@/lib/core/scenarios/modes";
import { type Recipient, recipientOf } from "@/lib/core/scenarios/recipient";
import type { Scenario } from "@/lib/core/scenarios/scenario";
import { AppError } from "@/lib/core/shared/errors";
import type { Snapshot } from "@/lib/core/snapshots/snapshot";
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
  /** The pool or snapshot that was asked for, if it holds this version. */
  pool?: string;
  snapshot: Snapshot | null;
}

export const viewScenario = defineUseCase({
  access: "reader",
  input: resultFilters.pick({ pool: true, snapshot: true }).extend({
    id: z.string(),
    version: integer.optional().describe("By default the pool's version, or else the latest."),
  }),
  async run({ db }, { id, version: number, ...filters }): Promise<ScenarioView> {
    const scope = await resolveScope(db, filters);
    const { snapshot, snapshotId = 0 } = scope;
    const rows = await db.scenarioVersion.findMany({
      where: { scenarioId: id },
      select: {
        id: true,
        number: true,
        setAside: true,
        viewHash: true,
        members: { select: { pool: { select: { id: true, name: true } } } },
        snapshots: { where: { snapshotId } },
      },
      orderBy: { number: "asc" },
    });
    const versions = rows.map(({ members, snapshots, ...row }) => ({
      ...row,
      isInScope: snapshots.length > 0 || members.some(({ pool }) => pool.id === scope.poolId),
      pools: members.map(({ pool }) => pool.name).sort(),
    }));
    const version =
      number === undefined
        ? (versions.findLast(({ isInScope }) => isInScope) ??
          versions.findLast(({ setAside }) => !setAside) ??
          versions.at(-1))
        : versions.find((candidate) => candidate.number === number);
    if (!version) throw new AppError("not_found", `There is no such scenario or version: ${id}.`);

    const { document } = await db.scenarioVersion.findUniqueOrThrow({ where: { id: version.id } });
    const scenario = storedScenario(document);
    const pool = version.isInScope ? scope.query.pool : undefined;
    const findings = await findingsOf(db, { id: version.id, scenario }, pool ? scope.poolId : null);
    const mode = scenario.mode === null ? null : modeInfo(scenario.mode, scope.modes);
    return {
      scenario,
      mode,
      recipient: recipientOf(scenario),
      version,
      versions,
      findings,
      pool,
      snapshot: pool ? snapshot : null,
    };
  },
});
