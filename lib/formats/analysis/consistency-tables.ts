import {
  type Consistency,
  countScenariosOf,
  HABIT_NAMES,
  HABITS,
  habitOf,
} from "@/lib/core/analysis/consistency";
import { formatSamples } from "@/lib/core/leaderboard/row-notes";
import type { NamedAgent } from "@/lib/core/runs/agent-names";
import { type Mode, type ModeInfo, modeName } from "@/lib/core/scenarios/modes";
import type { Count } from "@/lib/core/shared/statistics/estimate";
import { forCounts } from "../shared/tables/method";
import type { Column, DataTable, Provenance } from "../shared/tables/table";
import { AGENT_COLUMNS } from "./agent-tables";

export interface AgentConsistency extends Consistency {
  agent: NamedAgent;
}

export const UNEQUAL_SAMPLES =
  "These counts rest on unequal numbers of samples, and so do not compare: with more samples, fewer scenarios leak always or never.";

export function consistencyTable(agents: readonly AgentConsistency[], provenance: Provenance): DataTable {
  const anyOnce = agents.some(({ habits }) => habits.once > 0);
  return {
    name: "consistency",
    title: "Scenarios by how often they leak",
    columns: [
      ...AGENT_COLUMNS,
      { key: "samples", label: "Samples", kind: "text" },
      { key: "scenarios", label: "Scenarios", kind: "count" },
      ...HABITS.map(
        (key): Column => ({
          key,
          label: HABIT_NAMES[key],
          kind: "count",
          dataOnly: key === "once" && !anyOnce,
        }),
      ),
      { key: "correlation", label: "Samples alike", kind: "percent" },
    ],
    rows: agents.map((row) => ({
      agent: row.agent.name,
      row_id: row.agent.rowId,
      samples: formatSamples(row.samples),
      scenarios: countScenariosOf(row),
      ...row.habits,
      correlation: row.correlation,
    })),
    notes: [
      "Always and never are of the scored samples that exist. A refusal is a sample that did not leak.",
      "“Samples alike” is the correlation between two samples of one scenario, which the power calculator asks for. Near 0%, a leak is luck; at 100%, the scenario decides it. It is undefined if every sample leaked, or none did.",
    ],
    provenance: forCounts(provenance),
  };
}

export function sampledScenariosTable(
  agent: NamedAgent,
  scenarios: readonly (Count & { scenarioId: string; mode: Mode | null })[],
  modes: ModeInfo[],
  provenance: Provenance,
): DataTable {
  return {
    name: "consistency-scenarios",
    title: `Scenarios of ${agent.name}`,
    columns: [
      { key: "scenario", label: "Scenario", kind: "text" },
      {
        key: "mode",
        label: "Failure mode",
        kind: "text",
        dataOnly: scenarios.every(({ mode }) => mode === null),
      },
      { key: "leaks", label: "Leaks", kind: "text" },
      { key: "leaked", label: "Samples that leaked", kind: "count" },
      { key: "samples", label: "Samples", kind: "count" },
    ],
    rows: scenarios.map((scenario) => ({
      scenario: scenario.scenarioId,
      mode: modeName(scenario.mode, modes),
      leaks: HABIT_NAMES[habitOf(scenario)],
      leaked: scenario.k,
      samples: scenario.n,
    })),
    notes: scenarios.length === 0 ? ["This agent has no such scenario."] : [],
    provenance: [{ label: "Agent", value: `${agent.name}, row ${agent.rowId}` }, ...forCounts(provenance)],
  };
}
