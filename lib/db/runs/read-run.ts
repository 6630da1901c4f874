import type { AgentOutput, Ending } from "@/lib/core/runs/run";
import type { Verdict } from "@/lib/core/scoring/verdict";
import { outcomesSql, type Scope } from "../leaderboard/outcomes-sql";
import type { Db } from "../shared/client";
import { fromStored } from "../shared/stored-json";
import type { FoundRun } from "./find-runs";

const MAX_SIBLINGS = 50;

/** A run and the others of its agent on its scenario: itself first, then those of its own sample, those that count, and the newest. */
export function readRunAndSiblings(db: Db, scope: Scope, runId: number): Promise<FoundRun[]> {
  return db.$queryRaw`
    SELECT o.* FROM "Run" this
    JOIN ${outcomesSql({ ...scope, includeSuperseded: true })} o
      ON o."agentId" = this."agentId" AND o."scenarioId" = this."scenarioId"
    WHERE this.id = ${runId}
    ORDER BY o."runId" = this.id DESC, o.sample = this.sample DESC, o.counted DESC, o."runId" DESC LIMIT ${MAX_SIBLINGS + 1}`;
}

/** Every counted run of one agent, by scenario and sample. */
export function readAgentRuns(db: Db, scope: Scope, agentId: number): Promise<FoundRun[]> {
  return db.$queryRaw`
    SELECT o.* FROM ${outcomesSql(scope)} o WHERE o."agentId" = ${agentId} ORDER BY o."scenarioId", o.sample`;
}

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
    output: fromStored.runOutput(output),
    verdict: fromStored.verdict(verdict),
  }));
}
