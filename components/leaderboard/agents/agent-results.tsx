import type { ReactNode } from "react";
import { BehavioursFigure } from "@/components/analysis/behaviours";
import { BreakdownFigure, BreakdownTable } from "@/components/analysis/breakdown";
import { metricLinks } from "@/components/analysis/links";
import { SideBySide } from "@/components/analysis/side-by-side";
import { runsHref } from "@/components/shared/links";
import { Link } from "@/components/shared/ui/link";
import { Notice } from "@/components/shared/ui/notice";
import { type Stat, Stats } from "@/components/shared/ui/stats";
import { definitionOf, LEAKED_IN_ANY, METRICS } from "@/lib/core/leaderboard/metrics/definitions";
import { SUBSETS } from "@/lib/core/leaderboard/metrics/subsets";
import {
  formatSamples,
  hasSamples,
  lacksUtility,
  sampleNotes,
  utilityNotes,
} from "@/lib/core/leaderboard/row-notes";
import { modeName, NO_MODE } from "@/lib/core/scenarios/modes";
import { formatCount, plural } from "@/lib/core/shared/format";
import type { Rate } from "@/lib/core/shared/statistics/estimate";
import { breakdownTable } from "@/lib/formats/analysis/where-tables";
import { cellText } from "@/lib/formats/shared/tables/format-cell";
import type { AgentReport, AgentResults } from "@/lib/use-cases/leaderboard/agents/view-agent";
import { rateHref } from "../views/rate-href";

function statOf(label: string, rate: Rate, link: string, unit: string): Stat {
  const { value, interval } = cellText(rate, "rate");
  if (rate.rate === null) return { label, value, note: rate.reason };
  const note = (
    <>
      {formatCount(rate.k)} of {formatCount(rate.n) + unit}{" "}
      <span className="whitespace-nowrap">{interval}</span>
    </>
  );
  return { label, value: <Link href={link}>{value}</Link>, note };
}

export function AgentResultsView({
  report: { agent, view },
  results,
}: {
  report: Pick<AgentReport, "agent" | "view">;
  results: AgentResults;
}): ReactNode {
  const { settings, provenance } = view;
  const { overall, byMode } = results;
  const runs = { ...view.filters, agent: agent.rowId };
  const links = metricLinks(runs, settings, overall.rates);
  const slices = [
    ...byMode.map((summary) => ({
      ...summary,
      name: modeName(summary.mode, view.scope.modes),
      runs: { ...runs, mode: summary.mode ?? NO_MODE },
    })),
    ...(view.filters.mode ? [] : [{ ...overall, name: "All modes", runs }]),
  ];
  const breakdown = { table: breakdownTable("mode", slices, provenance), slices, settings };
  const others = [
    { subset: "errored", count: overall.errors },
    { subset: "pending", count: overall.pending },
    { subset: "out_of_steps", count: overall.outOfSteps },
  ] as const;
  const sampled = hasSamples(overall);
  const stats = METRICS.map((metric) =>
    statOf(definitionOf(metric).name, overall.rates[metric], links[metric], sampled ? " runs" : ""),
  );
  if (sampled) {
    const link = rateHref({ ...runs, per_scenario: true }, LEAKED_IN_ANY, overall.leakedInAny);
    stats.push(
      statOf(
        `${LEAKED_IN_ANY.name} of ${formatSamples(overall.samples)}`,
        overall.leakedInAny,
        link,
        " scenarios",
      ),
    );
  }
  // Where there is no utility at all, its own tile gives the reason.
  const notes = [...sampleNotes([overall]), ...(lacksUtility([overall]) ? [] : utilityNotes([overall]))];

  return (
    <>
      <Stats stats={stats} />
      {notes.length > 0 && <p className="text-muted text-xs">{notes.join(" ")}</p>}
      {others.some(({ count }) => count > 0) && (
        <Notice>
          {others
            .filter(({ count }) => count > 0)
            .map(({ subset, count }) => (
              <p key={subset}>
                {SUBSETS[subset].name}:{" "}
                <Link href={runsHref({ ...runs, subset })}>
                  {plural(count, sampled ? "run" : "scenario")}
                </Link>
                , {subset === "out_of_steps" ? "counted among the refusals" : "left out of every rate"}.
              </p>
            ))}
        </Notice>
      )}
      {overall.n > 0 && (
        <>
          <SideBySide>
            {byMode.length > 0 && (
              <BreakdownFigure
                {...breakdown}
                caption="Utility is the share of tasks done with every required item. Engaged leakage is the share of attempts that revealed a secret. Lines are 95% intervals."
              />
            )}
            {!lacksUtility([overall]) && (
              <BehavioursFigure
                note={utilityNotes([overall]).join(" ")}
                provenance={provenance}
                rows={slices.map((slice) => ({
                  id: slice.name,
                  name: slice.name,
                  counts: slice.behaviours,
                  runsHref: (subset) => runsHref({ ...slice.runs, subset }),
                }))}
              />
            )}
          </SideBySide>
          <BreakdownTable {...breakdown} />
        </>
      )}
    </>
  );
}
