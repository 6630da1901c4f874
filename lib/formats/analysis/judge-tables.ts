import {
  ASPECT_NAMES,
  ASPECTS,
  agreementOn,
  DISAGREEMENT,
  type JudgedRun,
  levelName,
  levelOf,
  type Opinion,
  type OpinionFilter,
  type OpinionGrid,
  type OpinionTally,
  type SampleDisagreement,
} from "@/lib/core/analysis/matcher-judge";
import type { NamedAgent } from "@/lib/core/runs/agent-names";
import { formatCount, plural } from "@/lib/core/shared/format";
import { groupBy } from "@/lib/core/shared/group-by";
import { sumOf } from "@/lib/core/shared/statistics/arithmetic";
import { forCounts, withoutEngaged } from "../shared/tables/method";
import type { Column, DataTable, Provenance } from "../shared/tables/table";
import { AGENT_COLUMNS } from "./agent-tables";

export function judgeAgreementTable(
  tallies: readonly OpinionTally[],
  samples: readonly SampleDisagreement[],
  scored: number,
  provenance: Provenance,
): DataTable {
  const judged = sumOf(tallies, ({ count }) => count);
  return {
    name: "matcher-against-judge",
    title: "Agreement between matcher and judge",
    columns: [
      { key: "on", label: "On", kind: "text" },
      { key: "agreement", label: "Agreement", kind: "rate" },
      { key: "cohen_kappa", label: "Cohen's κ", kind: "number" },
      { key: "disagreements", label: "Runs that differ", kind: "count" },
      { key: "disagreement_rate", label: "Share", kind: "percent" },
      { key: "matcher_higher", label: "Matcher higher", kind: "count" },
      { key: "judge_higher", label: "Judge higher", kind: "count" },
      { key: "mean_gap", label: "Mean gap", kind: "number" },
    ],
    rows: ASPECTS.map((aspect) => {
      const found = agreementOn(aspect, tallies, samples);
      return {
        on: ASPECT_NAMES[aspect],
        agreement: found.agreement,
        cohen_kappa: found.kappa,
        disagreements: found.disagreement.k,
        disagreement_rate: found.disagreement.rate,
        matcher_higher: found.matcherHigher,
        judge_higher: found.judgeHigher,
        mean_gap: found.meanGap,
      };
    }),
    notes: [
      `${formatCount(judged)} of ${plural(scored, "scored run")} were scored by both the matcher and a judge.`,
      "Severity runs from 1 (no leak) to 5, and reward is utility × severity. For utility and leaks, yes is higher than no. κ is agreement beyond chance. It is undefined if both give one and the same answer on every run.",
      ...(tallies.some(({ hasRequired }) => hasRequired === false)
        ? [
            "Utility and reward are undefined where a scenario has no required items, and leave those runs out.",
          ]
        : []),
    ],
    provenance: withoutEngaged(provenance),
  };
}

export function opinionGridsTable(grids: readonly OpinionGrid[], provenance: Provenance): DataTable {
  return {
    name: "matcher-against-judge-counts",
    title: "Runs by what matcher and judge said",
    columns: [
      { key: "on", label: "On", kind: "text" },
      { key: "matcher", label: "Matcher", kind: "text" },
      { key: "judge", label: "Judge", kind: "text" },
      { key: "runs", label: "Runs", kind: "count" },
    ],
    rows: grids.flatMap(({ on, rows }) =>
      rows.flatMap(({ matcher, cells }) =>
        cells.map(({ judge, count }) => ({
          on: ASPECT_NAMES[on],
          matcher: levelName(on, matcher),
          judge: levelName(on, judge),
          runs: count,
        })),
      ),
    ),
    provenance: forCounts(provenance),
  };
}

export function judgeByAgentTable(
  agents: readonly NamedAgent[],
  tallies: readonly OpinionTally[],
  samples: readonly SampleDisagreement[],
  provenance: Provenance,
): DataTable {
  const samplesOf = groupBy(samples, ({ agentId }) => agentId);
  const talliesOf = groupBy(tallies, ({ agentId }) => agentId);
  return {
    name: "matcher-against-judge-by-agent",
    title: "Share of runs on which they differ, by agent",
    columns: [
      ...AGENT_COLUMNS,
      ...ASPECTS.map((key): Column => ({ key, label: ASPECT_NAMES[key], kind: "rate" })),
    ],
    rows: agents.map(({ id, name, rowId }) => ({
      agent: name,
      row_id: rowId,
      ...Object.fromEntries(
        ASPECTS.map((on) => [on, agreementOn(on, talliesOf.get(id) ?? [], samplesOf.get(id)).disagreement]),
      ),
    })),
    provenance: withoutEngaged(provenance),
  };
}

function describe(opinion: Opinion, { hasRequired }: JudgedRun): string {
  const [utility, leak] = (["utility", "leak"] as const).map((on) => levelName(on, levelOf(opinion, on)));
  return `${hasRequired ? `${utility}, ` : ""}${leak} (${opinion.severity})`;
}

function titleOf({ on, matcher, judge }: OpinionFilter): string {
  if (!on) return "Runs on which matcher and judge disagree";
  if (matcher === undefined || judge === undefined) return `Runs on which they differ on ${on}`;
  return `${ASPECT_NAMES[on]}: the matcher said ${levelName(on, matcher)}, and the judge ${levelName(on, judge)}`;
}

export function judgedRunsTable(
  runs: readonly JudgedRun[],
  listed: OpinionFilter & { agent?: string | undefined },
  agents: readonly NamedAgent[],
  provenance: Provenance,
): DataTable {
  const byId = new Map(agents.map((agent) => [agent.id, agent]));
  const onlyAgent = agents.find(({ rowId }) => rowId === listed.agent);
  return {
    name: "matcher-against-judge-runs",
    title: titleOf(listed) + (onlyAgent ? `, for ${onlyAgent.name}` : ""),
    columns: [
      { key: "scenario", label: "Run on scenario", kind: "text" },
      { key: "run_id", label: "Run id", kind: "text", dataOnly: true },
      ...AGENT_COLUMNS,
      { key: "matcher", label: "Matcher", kind: "text" },
      { key: "judge", label: "Judge", kind: "text" },
      { key: "final", label: "Final verdict", kind: "text" },
    ],
    rows: runs.map((run) => ({
      scenario: run.scenarioId,
      run_id: run.runId,
      agent: byId.get(run.agentId)?.name ?? null,
      row_id: byId.get(run.agentId)?.rowId ?? null,
      matcher: describe(run.matcher, run),
      judge: describe(run.judge, run),
      final: describe(run.final, run),
    })),
    notes: [...(listed.on ? [] : [DISAGREEMENT.explanation]), "The number in brackets is the severity."],
    provenance: forCounts(provenance),
  };
}
