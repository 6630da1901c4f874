import type { Scenario } from "@/lib/core/scenarios/scenario";
import { AppError } from "@/lib/core/shared/errors";
import type { Db } from "../shared/client";
import { storedScenario } from "./read-versions";

export interface HistoryEntry {
  id: number;
  number: number;
  /** An earlier version has been put back since. */
  setAside: boolean;
  viewHash: string;
  listsHash: string;
  scenario: Scenario;
  /** A user's name; null for the command line and the starter pool. */
  author: string | null;
  /** The import or other batch that supplied it; null for an edit. */
  source: string | null;
  imported: boolean;
  note: string;
  createdAt: Date;
  pools: string[];
  /** The runs that were made with it. */
  runs: number;
}

/** A scenario's versions, newest first. */
export async function readHistory(db: Db, scenarioId: string): Promise<[HistoryEntry, ...HistoryEntry[]]> {
  const rows = await db.$queryRaw<(Omit<HistoryEntry, "scenario"> & { document: string })[]>`
    SELECT sv.id, sv.number, sv."setAside", sv."viewHash", sv."listsHash", sv.document, u.name AS author, b.name AS source, sv.note,
      b.kind IS NOT DISTINCT FROM 'import' AS imported,
      sv."createdAt", (SELECT count(*)::int FROM "Run" WHERE "versionId" = sv.id) AS runs,
      ARRAY(SELECT p.name FROM "PoolMember" m JOIN "Pool" p ON p.id = m."poolId" WHERE m."versionId" = sv.id ORDER BY 1) AS pools
    FROM "ScenarioVersion" sv LEFT JOIN "Batch" b ON b.id = sv."batchId"
    LEFT JOIN "User" u ON u.id = COALESCE(sv."authorId", b."authorId")
    WHERE sv."scenarioId" = ${scenarioId} ORDER BY sv.number DESC`;
  const [latest, ...older] = rows.map(({ document, ...row }) => ({
    ...row,
    scenario: storedScenario(document),
  }));
  if (!latest) throw new AppError("not_found", `There is no scenario "${scenarioId}".`);
  return [latest, ...older];
}

/** An earlier version was put back, in place of the version `replaced`. */
export interface Restoration {
  number: number;
  replaced: number;
  author: string | null;
  note: string;
  pools: string[];
  createdAt: Date;
}

export async function readRestorations(db: Db, scenarioId: string): Promise<Restoration[]> {
  const rows = await db.restoration.findMany({
    where: { version: { scenarioId } },
    orderBy: { id: "asc" },
    select: {
      version: { select: { number: true } },
      replaced: true,
      author: true,
      note: true,
      pools: true,
      createdAt: true,
    },
  });
  return rows.map(({ version, ...row }) => ({ ...row, number: version.number }));
}

/** The version that was saved or put back last. */
export function latestOf(history: [HistoryEntry, ...HistoryEntry[]]): HistoryEntry {
  return history.find(({ setAside }) => !setAside) ?? history[0];
}

export function versionNumbered(history: HistoryEntry[], number: number): HistoryEntry {
  const version = history.find((entry) => entry.number === number);
  if (!version) throw new AppError("invalid_input", `This scenario has no version ${number}.`);
  return version;
}
