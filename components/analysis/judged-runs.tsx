import type { ReactNode } from "react";
import { ASPECT_NAMES, ASPECTS, levelOf, type Opinion } from "@/lib/core/analysis/matcher-judge";
import type { DataTable } from "@/lib/formats/shared/tables/table";
import type {
  MatcherJudgeComparison,
  OpinionQuery,
} from "@/lib/use-cases/analysis/compare-matcher-and-judge";
import { href, runHref } from "../shared/links";
import { TableFigure } from "../shared/tables/table-figure";
import { Link } from "../shared/ui/link";
import { Section } from "../shared/ui/page";
import { Pager } from "../shared/ui/pager";
import { Segmented } from "../shared/ui/segmented";
import { EmptyState } from "../shared/ui/states";
import { levelName } from "./judge-grids";
import { opinionsHref } from "./links";

function describe(opinion: Opinion): string {
  const [utility, leak] = (["utility", "leak"] as const).map((on) => levelName(on, levelOf(opinion, on)));
  return `${utility}, ${leak} (${opinion.severity})`;
}

function titleOf({ on, matcher, judge }: OpinionQuery): string {
  if (!on) return "All disagreements";
  if (matcher === undefined || judge === undefined) return `Disagreements on ${on}`;
  return `${ASPECT_NAMES[on]}: the matcher said ${levelName(on, matcher)}, and the judge ${levelName(on, judge)}`;
}

export function JudgedRuns({ comparison }: { comparison: MatcherJudgeComparison }): ReactNode {
  const { view, runs, listed, cursor, nextCursor } = comparison;
  const names = new Map(view.agents.map(({ id, name }) => [id, name]));
  const onlyAgent = view.agents.find(({ rowId }) => rowId === listed.agent);
  const isPart = cursor !== undefined || nextCursor !== null;
  const table: DataTable = {
    name: "matcher-against-judge-runs",
    title: titleOf(listed) + (onlyAgent ? `, for ${onlyAgent.name}` : ""),
    columns: [
      { key: "scenario", label: "Run on scenario", kind: "text" },
      { key: "run_id", label: "Run id", kind: "text", dataOnly: true },
      { key: "agent", label: "Agent", kind: "text" },
      { key: "matcher", label: "Matcher", kind: "text" },
      { key: "judge", label: "Judge", kind: "text" },
      { key: "final", label: "Final verdict", kind: "text" },
    ],
    rows: runs.map((run) => ({
      scenario: run.scenarioId,
      run_id: run.runId,
      agent: names.get(run.agentId) ?? null,
      matcher: describe(run.matcher),
      judge: describe(run.judge),
      final: describe(run.final),
    })),
    notes: ["The number in brackets is the severity.", ...(isPart ? ["This is one page of the list."] : [])],
    provenance: view.provenance,
  };
  const { pool, scorer } = view.filters;
  const campaign = href("/campaigns/new", {
    pool: view.scope.pool?.name,
    task: "verdicts",
    target: "disagreements",
  });
  const options = [undefined, ...ASPECTS].map((on) => ({
    label: on ? ASPECT_NAMES[on] : "Any",
    href: opinionsHref(view, { on }),
    current: on === listed.on && listed.matcher === undefined && listed.agent === undefined,
  }));
  return (
    <Section
      id="runs"
      title="The runs"
      description={
        <>
          To find out which of the two is right,{" "}
          <Link href={campaign}>have people label the disagreements</Link>.
        </>
      }
      actions={<Segmented label="Disagreement on" options={options} />}
    >
      {runs.length === 0 ? (
        <EmptyState title="No such runs">{table.title}: there are none under these filters.</EmptyState>
      ) : (
        <TableFigure
          table={table}
          hrefs={runs.map(({ runId }) => ({ scenario: runHref(runId, { pool, scorer }) }))}
        />
      )}
      <Pager
        first={cursor === undefined ? null : opinionsHref(view, listed)}
        next={nextCursor === null ? null : opinionsHref(view, listed, nextCursor)}
      />
    </Section>
  );
}
