import type { OutcomeFacts } from "@/lib/core/leaderboard/metrics/outcome";
import type { Ending } from "@/lib/core/runs/run";
import { FACTS } from "../analysis/selection";
import type { Db } from "../shared/client";
import { outcomesSql, type Scope } from "./outcomes-sql";

export interface CountedOutput extends OutcomeFacts {
  runId: number;
  sample: number;
  agentId: number;
  scenarioId: string;
  ending: Ending;
  /** JSON text: the output, the verdict, and the scenario where it has arrived. */
  output: string;
  verdict: string;
  document: string | null;
}

/** What these agents said on these scenarios, in the scored runs that count. */
export function readCountedOutputs(
  db: Db,
  scope: Scope,
  agentIds: number[],
  scenarioIds: string[],
): Promise<CountedOutput[]> {
  return db.$queryRaw`
    SELECT o."runId", o."agentId", o."scenarioId", o.sample, ${FACTS},
      run.ending, payload.output, detail.json AS verdict, version.document
    FROM ${outcomesSql(scope)} o
    JOIN "Run" run ON run.id = o."runId"
    JOIN "RunPayload" payload ON payload."runId" = o."runId" AND payload.output IS NOT NULL
    JOIN "VerdictDetail" detail ON detail."verdictId" = o."verdictId"
    LEFT JOIN "ScenarioVersion" version ON version.id = o."versionId"
    WHERE o."agentId" = ANY(${agentIds}::int[]) AND o."scenarioId" = ANY(${scenarioIds}::text[])
    ORDER BY o.sample`;
}
