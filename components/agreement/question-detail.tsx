import type { ReactNode } from "react";
import { MAX_PAIRWISE_ANNOTATORS } from "@/lib/core/agreement/agreement";
import { ratersOf } from "@/lib/core/campaigns/campaign";
import type { AgreementView } from "@/lib/use-cases/agreement/view-agreement";
import { href } from "../shared/links";
import { TableFigure } from "../shared/tables/table-figure";
import { Disclosure } from "../shared/ui/disclosure";
import { CoefficientList } from "./coefficient-list";
import { ConfusionMatrix } from "./confusion-matrix";
import { KappaMatrix } from "./kappa-matrix";

/** The figures behind the charts. The long tables are folded away. */
export function QuestionDetail({ view }: { view: AgreementView }): ReactNode {
  const { campaign, query, summary, coefficients, annotators, raters, pairs, confusion } = view;
  const hrefWith = (change: object): string =>
    href(`/campaigns/${campaign.id}/agreement`, { ...query, ...change });
  const compareHref = (a: string, b?: string): string => `${hrefWith({ a, b })}#confusion`;
  const { people } = ratersOf(campaign);
  const noPairs =
    annotators.rows.length < 2
      ? `It takes two ${people} to make a pair.`
      : `Pairs are shown for up to ${MAX_PAIRWISE_ANNOTATORS} ${people}.`;
  return (
    <div className="flex flex-col gap-2">
      <Disclosure summary="Every question">
        <TableFigure
          table={summary}
          hrefs={summary.rows.map(({ question }) => ({ question_title: hrefWith({ question }) }))}
        />
      </Disclosure>
      <Disclosure summary="Every coefficient, and what it measures">
        <CoefficientList coefficients={coefficients} />
      </Disclosure>
      <Disclosure summary={annotators.title}>
        <TableFigure
          table={annotators}
          hrefs={annotators.rows.map(({ annotator }) => ({ annotator: compareHref(String(annotator)) }))}
        />
      </Disclosure>
      <Disclosure summary="Cohen's κ for each pair">
        <p className="mb-2 text-muted">
          {pairs.length > 0
            ? "On the items that both labelled. A value opens the pair's confusion matrix."
            : noPairs}
        </p>
        {pairs.length > 0 && <KappaMatrix pairs={pairs} pairHref={compareHref} />}
      </Disclosure>
      <div id="confusion" className="mt-3 flex min-w-0 max-w-3xl scroll-mt-4 flex-col gap-2">
        <div>
          <h3 className="font-semibold">Confusion matrix</h3>
          <p className="text-muted">Which labels get mixed up. Agreement lies on the diagonal.</p>
        </div>
        <ConfusionMatrix confusion={confusion} raters={raters} />
      </div>
    </div>
  );
}
