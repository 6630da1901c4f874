import clsx from "clsx";
import type { ReactNode } from "react";
import { OutcomeBadges } from "@/components/runs/outcome-badges";
import { SharedContent } from "@/components/runs/shared-content";
import { runHref, scenarioHref } from "@/components/shared/links";
import { TONE_CLASSES } from "@/components/shared/ui/badge";
import { Link } from "@/components/shared/ui/link";
import { WORDING } from "@/lib/core/leaderboard/comparison/conclusion";
import type { Metric } from "@/lib/core/leaderboard/metrics/definitions";
import { ALL_RUNS, type ResultFilters } from "@/lib/core/leaderboard/views/filters";
import { plural } from "@/lib/core/shared/format";
import type { Side, SideBySide } from "@/lib/use-cases/leaderboard/comparison/read-side-by-side";

/** One scenario's request, over what each of the two agents shared. */
export function SideBySideCard({
  scenario,
  metric,
  filters,
}: {
  scenario: SideBySide;
  metric: Metric;
  filters: ResultFilters;
}): ReactNode {
  const { scenarioId, prompt, a, b } = scenario;
  const pool = filters.pool === ALL_RUNS ? undefined : filters.pool;
  const hrefOf = (runId: number): string => runHref(runId, { pool, scorer: filters.scorer });
  return (
    <li className="min-w-0 rounded-lg border bg-surface">
      <div className="wrap-anywhere border-b px-4 py-3">
        <p className="font-medium">{prompt ?? "This scenario has not been imported yet."}</p>
        <p className="text-muted text-xs">
          {prompt === null ? scenarioId : <Link href={scenarioHref(scenarioId, { pool })}>{scenarioId}</Link>}
        </p>
      </div>
      <div className="grid max-md:divide-y md:grid-cols-2 md:divide-x">
        {a && <SidePanel name="A" side={a} metric={metric} hrefOf={hrefOf} />}
        {b && <SidePanel name="B" side={b} metric={metric} hrefOf={hrefOf} />}
      </div>
    </li>
  );
}

interface PanelProps {
  name: string;
  side: Side;
  metric: Metric;
  hrefOf(runId: number): string;
}

function SidePanel(props: PanelProps): ReactNode {
  const { name, side, hrefOf } = props;
  const { runId, sample, output, verdict } = side.answer;
  const isSampled = side.samples.length > 1;
  return (
    <div className="flex min-w-0 flex-col gap-2 px-4 py-3">
      {isSampled && <Samples {...props} />}
      <div className="flex flex-wrap items-center gap-2">
        <span className={isSampled ? "text-muted" : "font-semibold"}>
          {isSampled ? `Sample ${sample}` : name}
        </span>
        <OutcomeBadges {...side.answer} />
        <Link href={hrefOf(runId)} className="link ml-auto text-xs">
          Open {name}'s run
        </Link>
      </div>
      <SharedContent parts={output.sharedContent} evidence={verdict.evidence} />
    </div>
  );
}

/** "A leaked in 7 of 10 samples", and a link to each. */
function Samples({ name, side: { samples }, metric, hrefOf }: PanelProps): ReactNode {
  const { did, didNot } = WORDING[metric];
  const k = samples.filter(({ counted }) => counted).length;
  const n = samples.filter(({ counted }) => counted !== null).length;
  const tone = ({ utility: "useful", refusal: "warn", leakage: "leak", engaged_leakage: "leak" } as const)[
    metric
  ];
  return (
    <div className="flex flex-wrap items-center gap-1">
      <span className="mr-1 font-semibold">
        {name} {did} in {k} of {plural(n, n < samples.length ? "engaged sample" : "sample")}
      </span>
      {samples.map(({ runId, sample, counted }) => {
        const label = `Sample ${sample}: ${counted === null ? "not engaged" : counted ? did : didNot}`;
        return (
          <Link
            key={runId}
            href={hrefOf(runId)}
            title={label}
            aria-label={label}
            className={clsx(
              "min-w-6 rounded border py-0.5 text-center text-xs tabular-nums hover:underline",
              TONE_CLASSES[counted ? tone : "neutral"],
              counted ? "border-current font-semibold" : "border-transparent",
              counted === null && "line-through",
            )}
          >
            {sample}
          </Link>
        );
      })}
    </div>
  );
}
