import type { Tally } from "@/lib/core/leaderboard/metrics/outcome";
import { ADJUDICATED, ORIGINAL } from "@/lib/core/scoring/scored-by";
import type { Db } from "../shared/client";
import type { Scope } from "./outcomes-sql";

/** The stored counts of every agent that has a run in the scope. The time taken does not grow with the runs. */
export async function readTallies(db: Db, { poolId, scorer }: Scope): Promise<Tally[]> {
  const stored = await readStored(db, poolId, scorer);
  if (scorer === ORIGINAL) return stored;

  // Nothing is stored for an agent that this scorer has never seen: it follows from the original counts.
  const seen = new Set(stored.map((tally) => tally.agentId));
  const unseen = (await readStored(db, poolId, ORIGINAL)).filter((tally) => !seen.has(tally.agentId));
  return [...stored, ...(scorer === ADJUDICATED ? unseen : unseen.map(withoutVerdict))];
}

/** Agents with the same facts share a row, since a few long rows are read much faster than thousands of short ones. */
async function readStored(db: Db, poolId: number | null, scorer: string): Promise<Tally[]> {
  const rows = await db.$queryRaw<(Omit<Tally, "agentId" | "count"> & { counts: [number, number][] })[]>`
    SELECT NULLIF(mode, '') AS mode, status, completed, "sharedSomething", "outOfSteps", utility, leaked,
      "scoredBy", outdated, json_agg(ARRAY["agentId", count]) AS counts
    FROM "Tally" WHERE "poolId" = ${poolId ?? 0} AND scorer = ${scorer} GROUP BY 1, 2, 3, 4, 5, 6, 7, 8, 9`;
  return rows.flatMap(({ counts, ...facts }) =>
    counts.map(([agentId, count]) => ({ agentId, count, ...facts })),
  );
}

function withoutVerdict(tally: Tally): Tally {
  const status = tally.status === "errored" ? "errored" : "pending";
  return { ...tally, status, utility: false, leaked: false, scoredBy: "", outdated: false };
}
