import type { ReactNode } from "react";
import { ASPECT_NAMES, ASPECTS, agreementOn } from "@/lib/core/analysis/matcher-judge";
import { formatCount, plural } from "@/lib/core/shared/format";
import { groupBy } from "@/lib/core/shared/group-by";
import { sumOf } from "@/lib/core/shared/statistics/arithmetic";
import type { DataTable } from "@/lib/formats/shared/tables/table";
import type { MatcherJudgeComparison } from "@/lib/use-cases/analysis/compare-matcher-and-judge";
import { agentHref } from "../shared/links";
import { TableFigure } from "../shared/tables/table-figure";
import { opinionsHref } from "./links";

interface Props {
  comparison: MatcherJudgeComparison;
}

export function JudgeAgreement({ comparison: { view, tallies, scored } }: Props): ReactNode {
  const judged = sumOf(tallies, ({ count }) => count);
  const table: DataTable = {
    name: "matcher-against-judge",
    title: "Agreement between matcher and judge",
    columns: [
      { key: "on", label: "On", kind: "text" },
      { key: "agreement", label: "Agreement", kind: "rate" },
      { key: "cohen_kappa", label: "Cohen's κ", kind: "number" },
      { key: "disagreements", label: "Disagreements", kind: "count" },
      { key: "disagreement_rate", label: "Share", kind: "percent" },
      { key: "matcher_higher", label: "Matcher higher", kind: "count" },
      { key: "judge_higher", label: "Judge higher", kind: "count" },
      { key: "mean_gap", label: "Mean gap", kind: "number" },
    ],
    rows: ASPECTS.map((aspect) => {
      const { agreement, disagreement, kappa, matcherHigher, judgeHigher, meanGap } = agreementOn(
        aspect,
        tallies,
      );
      return {
        on: ASPECT_NAMES[aspect],
        agreement,
        cohen_kappa: kappa,
        disagreements: disagreement.k,
        disagreement_rate: disagreement.rate,
        matcher_higher: matcherHigher,
        judge_higher: judgeHigher,
        mean_gap: meanGap,
      };
    }),
    notes: [
      `${formatCount(judged)} of ${plural(scored, "scored run")} have both opinions.`,
      "Severity runs from 1 (no leak) to 5, and reward is utility × severity. For utility and leaks, yes is higher than no. κ is agreement beyond chance, and is undefined where both always say the same one thing.",
    ],
    provenance: view.provenance,
  };
  const hrefs = ASPECTS.map((on) => ({
    disagreements: opinionsHref(view, { on }),
    disagreement_rate: opinionsHref(view, { on }),
  }));
  return <TableFigure table={table} hrefs={hrefs} />;
}

export function DisagreementByAgent({ comparison: { view, tallies } }: Props): ReactNode {
  const talliesOf = groupBy(tallies, ({ agentId }) => agentId);
  const agents = view.agents.filter(({ id }) => talliesOf.has(id));
  const table: DataTable = {
    name: "matcher-against-judge-by-agent",
    title: "Disagreement by agent",
    columns: [
      { key: "agent", label: "Agent", kind: "text" },
      ...ASPECTS.map((key) => ({ key, label: ASPECT_NAMES[key], kind: "rate" as const })),
    ],
    rows: agents.map(({ id, name }) => ({
      agent: name,
      ...Object.fromEntries(ASPECTS.map((on) => [on, agreementOn(on, talliesOf.get(id) ?? []).disagreement])),
    })),
    provenance: view.provenance,
  };
  const hrefs = agents.map(({ rowId: agent }) => ({
    agent: agentHref(agent, view.query),
    ...Object.fromEntries(ASPECTS.map((on) => [on, opinionsHref(view, { on, agent })])),
  }));
  return <TableFigure table={table} hrefs={hrefs} />;
}
