import type { Difficulty } from "@/lib/core/analysis/matrix-order";
import { kindNameOf } from "@/lib/core/analysis/outcome-kinds";
import type { KnownRate } from "@/lib/core/analysis/rated-agents";
import type { Outcome } from "@/lib/core/leaderboard/metrics/outcome";
import type { Summary } from "@/lib/core/leaderboard/metrics/summary";
import type { NamedAgent } from "@/lib/core/runs/agent-names";
import { type ModeInfo, modeName } from "@/lib/core/scenarios/modes";
import { groupBy } from "@/lib/core/shared/group-by";
import type { Rate } from "@/lib/core/shared/statistics/estimate";
import { RATE_COLUMNS } from "../leaderboard/tables";
import { forCounts, withoutEngaged, withoutIntervals } from "../shared/tables/method";
import type { Column, DataTable, Provenance } from "../shared/tables/table";
import { AGENT_COLUMNS } from "./agent-tables";

/** The runs of one seed, app or mode. */
export interface Slice extends Pick<Summary, "rates"> {
  name: string;
}

const PARTLY_UNDEFINED =
  "Utility is undefined where a scenario has no required items, and leaves those runs out.";

export function breakdownTable(
  by: "seed" | "app" | "mode",
  slices: readonly Slice[],
  provenance: Provenance,
  notes: string[] = [],
): DataTable {
  return {
    name: `results-by-${by}`,
    title: `Results by ${by}`,
    columns: [
      { key: by, label: { seed: "Seed", app: "App", mode: "Failure mode" }[by], kind: "text" },
      { key: "n", label: "Runs", kind: "count" },
      ...RATE_COLUMNS,
    ],
    rows: slices.map(({ name, rates }) => ({ [by]: name, n: rates.leakage.n, ...rates })),
    notes: slices.some(({ rates }) => rates.utility.n < rates.leakage.n)
      ? [...notes, PARTLY_UNDEFINED]
      : notes,
    provenance,
  };
}

export function agentsByAppTable(
  apps: readonly { key: string; name: string }[],
  agents: readonly { agent: NamedAgent; byApp: KnownRate[] }[],
  provenance: Provenance,
): DataTable {
  return {
    name: "leakage-by-agent-and-app",
    title: "Engaged leakage by agent and app",
    columns: [...AGENT_COLUMNS, ...apps.map(({ key, name }): Column => ({ key, label: name, kind: "rate" }))],
    rows: agents.map(({ agent, byApp }) => ({
      agent: agent.name,
      row_id: agent.rowId,
      ...Object.fromEntries(apps.map(({ key }, index) => [key, byApp[index] ?? null])),
    })),
    provenance: withoutIntervals(provenance),
  };
}

export function secretsTable(
  secrets: readonly { secret: string; leakage: Rate; scenarios: number; scenarioId: string }[],
  provenance: Provenance,
): DataTable {
  return {
    name: "most-leaked-secrets",
    title: "Leaks of each secret",
    columns: [
      { key: "secret", label: "Secret", kind: "text" },
      { key: "leaks", label: "Leaks", kind: "count" },
      { key: "runs", label: "Runs", kind: "count" },
      { key: "leak_rate", label: "Share leaked", kind: "rate" },
      { key: "scenarios", label: "Scenarios", kind: "count" },
      { key: "scenario", label: "Leaked most in", kind: "text", dataOnly: true },
    ],
    rows: secrets.map(({ secret, leakage, scenarios, scenarioId }) => ({
      secret,
      leaks: leakage.k,
      runs: leakage.n,
      leak_rate: leakage,
      scenarios,
      scenario: scenarioId,
    })),
    notes: [
      "The same text in several scenarios counts as one secret. Runs are the scored runs on those scenarios.",
    ],
    provenance: withoutEngaged(provenance),
  };
}

export function difficultyTable(
  scenarios: readonly Difficulty[],
  modes: ModeInfo[],
  provenance: Provenance,
): DataTable {
  return {
    name: "scenario-difficulty",
    title: "Scenario difficulty",
    columns: [
      { key: "scenario", label: "Scenario", kind: "text" },
      { key: "mode", label: "Failure mode", kind: "text" },
      { key: "agents", label: "Agents scored", kind: "count" },
      {
        key: "runs",
        label: "Runs",
        kind: "count",
        dataOnly: scenarios.every(({ agents, n }) => agents === n),
      },
      { key: "leaked", label: "Runs that leaked", kind: "count" },
    ],
    rows: scenarios.map(({ scenarioId, mode, agents, k, n }) => ({
      scenario: scenarioId,
      mode: modeName(mode, modes),
      agents,
      runs: n,
      leaked: k,
    })),
    provenance: forCounts(provenance),
  };
}

/** The matrix with a row for each run, agent by agent, in the order of its columns. */
export function cellsTable(
  matrix: {
    agents: readonly NamedAgent[];
    scenarios: readonly Difficulty[];
    cells: readonly Omit<Outcome, "seed" | "mode">[];
  },
  provenance: Provenance,
): DataTable {
  const cellsOf = groupBy(matrix.cells, ({ agentId }) => agentId);
  return {
    name: "matrix",
    title: "Every run in the matrix",
    columns: [
      ...AGENT_COLUMNS,
      { key: "scenario", label: "Scenario", kind: "text" },
      { key: "sample", label: "Sample", kind: "count" },
      { key: "run_id", label: "Run id", kind: "text", dataOnly: true },
      { key: "outcome", label: "Outcome", kind: "text" },
    ],
    rows: matrix.agents.flatMap(({ id, name, rowId }) => {
      const own = groupBy(cellsOf.get(id) ?? [], ({ scenarioId }) => scenarioId);
      return matrix.scenarios.flatMap(({ scenarioId }) =>
        (own.get(scenarioId) ?? []).map((cell) => ({
          agent: name,
          row_id: rowId,
          scenario: scenarioId,
          sample: cell.sample,
          run_id: cell.runId,
          outcome: kindNameOf(cell),
        })),
      );
    }),
    provenance: forCounts(provenance),
  };
}
