import type { AgentOutput, Ending } from "@/lib/core/runs/run";
import type { Verdict } from "@/lib/core/scoring/verdict";
import type { Db } from "../shared/client";
import type { FoundRun } from "./find-runs";

export interface RunWithText extends FoundRun {
  ranAt: Date;
  ending: Ending;
  /** Of what the agent saw; null until the scenario arrives. */
  viewHash: string | null;
  output: AgentOutput | null;
  error: string | null;
  verdict: Verdict | null;
}

type Row = Omit<RunWithText, keyof FoundRun | "output" | "verdict"> &
  Record<"output" | "verdict", string | null>;

/** Adds to each run of a page its output and its verdict. */
export async function readRunTexts(db: Db, runs: FoundRun[]): Promise<RunWithText[]> {
  const rows = await db.$queryRaw<(Row & { position: number })[]>`
    SELECT n.position::int - 1 AS position, r."ranAt", r.ending::text, r."viewHash", p.output, p.error, d.json AS verdict
    FROM unnest(${runs.map((run) => run.runId)}::int[], ${runs.map((run) => run.verdictId)}::int[])
      WITH ORDINALITY AS n(run, verdict, position)
    JOIN "Run" r ON r.id = n.run
    LEFT JOIN "RunPayload" p ON p."runId" = n.run
    LEFT JOIN "VerdictDetail" d ON d."verdictId" = n.verdict
    ORDER BY n.position`;
  return rows.map(({ position, output, verdict, ...row }) => ({
    ...(runs[position] as FoundRun),
    ...row,
    output: JSON.parse(output ?? "null"),
    verdict: JSON.parse(verdict ?? "null"),
  }));
}
