import type { ReactNode } from "react";
import { ASPECT_NAMES, ASPECTS } from "@/lib/core/analysis/matcher-judge";
import type { ShownBy } from "@/lib/use-cases/analysis/define-analysis";
import type { judge } from "@/lib/use-cases/analysis/judge";
import { href, runHref } from "../shared/links";
import { TableFigure } from "../shared/tables/table-figure";
import { Link } from "../shared/ui/link";
import { Section } from "../shared/ui/page";
import { Segmented } from "../shared/ui/segmented";
import { EmptyState } from "../shared/ui/states";
import { opinionsHref } from "./links";
import { WindowPager } from "./window-pager";

export function JudgedRuns({ shown }: { shown: ShownBy<typeof judge> }): ReactNode {
  const { view, runs, listed, window } = shown;
  const table = shown.tables.runs;
  const { pool, scorer } = view.filters;
  const campaign = href("/campaigns/new", {
    pool: view.scope.pool?.name,
    task: "verdicts",
    target: "disagreements",
  });
  const options = [undefined, ...ASPECTS].map((on) => ({
    label: on ? ASPECT_NAMES[on] : "Utility or leak",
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
      actions={<Segmented label="They differ on" options={options} />}
    >
      {runs.length === 0 ? (
        <EmptyState title="No such runs">{table.title}: there are none under these filters.</EmptyState>
      ) : (
        <TableFigure
          table={table}
          hrefs={runs.map(({ runId }) => ({ scenario: runHref(runId, { pool, scorer }) }))}
        />
      )}
      <WindowPager what="Runs" window={window} hrefOf={(page) => opinionsHref(view, listed, page)} />
    </Section>
  );
}
