import type { ReactNode } from "react";
import { MAX_PAIRWISE_ANNOTATORS } from "@/lib/core/agreement/agreement";
import { COEFFICIENTS, type CoefficientKey } from "@/lib/core/agreement/coefficients";
import { ratersOf } from "@/lib/core/campaigns/campaign";
import { plural } from "@/lib/core/shared/format";
import type { AgreementView } from "@/lib/use-cases/agreement/view-agreement";
import { WithheldNotice } from "../campaigns/blindness-notice";
import { href } from "../shared/links";
import { TableFigure } from "../shared/tables/table-figure";
import { Disclosure } from "../shared/ui/disclosure";
import { Facts } from "../shared/ui/stats";
import { ConfusionMatrix } from "./confusion-matrix";
import { DisputeList } from "./dispute-list";
import { KappaMatrix } from "./kappa-matrix";

/** Where the agreement on one question comes from, and where it breaks down. */
export function QuestionDetail({ view }: { view: AgreementView }): ReactNode {
  const { campaign, question, coefficients, annotators, raters, pairs, confusion, disputes } = view;
  const compareHref = (a: string, b?: string): string =>
    `${href(`/campaigns/${campaign.id}/agreement`, { question, a, b })}#confusion`;
  const explained = coefficients.rows.map(({ coefficient }) => COEFFICIENTS[coefficient as CoefficientKey]);
  const { people, People } = ratersOf(campaign);
  const disputed = disputes.total + disputes.withheld;
  const noPairs =
    annotators.rows.length < 2
      ? `It takes two ${people} to make a pair.`
      : `Pairs are shown for up to ${MAX_PAIRWISE_ANNOTATORS} ${people}.`;
  return (
    <div className="grid items-start gap-x-8 gap-y-6 pt-2 lg:grid-cols-2">
      <div className="flex min-w-0 max-w-3xl flex-col gap-1 lg:col-span-2">
        <TableFigure table={coefficients} />
        <Disclosure summary="What each one measures">
          <Facts facts={explained.map(({ name, explanation }) => [name, explanation])} />
        </Disclosure>
      </div>
      <div className="min-w-0 lg:col-span-2">
        <TableFigure
          table={annotators}
          hrefs={annotators.rows.map(({ annotator }) => ({ annotator: compareHref(String(annotator)) }))}
        />
      </div>
      <Part
        title="Cohen's κ for each pair"
        description={
          pairs.length > 0
            ? "On the items that both labelled. A value opens the pair's confusion matrix."
            : noPairs
        }
        wide={raters.length > 6}
      >
        {pairs.length > 0 && <KappaMatrix pairs={pairs} pairHref={compareHref} />}
      </Part>
      <Part
        id="confusion"
        title="Confusion matrix"
        description="Which labels get mixed up. Agreement lies on the diagonal."
      >
        <ConfusionMatrix confusion={confusion} raters={raters} />
      </Part>
      <Part
        wide
        title="Items with most disagreement"
        description={
          disputed === 0
            ? `${People} agree on every item that two of them labelled.`
            : `${People} differ on ${plural(disputed, "item")}${disputes.total > disputes.shown.length ? `; these are the worst ${disputes.shown.length}` : ""}. Open one to adjudicate it.`
        }
      >
        {disputes.total > 0 && <DisputeList campaignId={campaign.id} disputes={disputes.shown} />}
        <WithheldNotice count={disputes.withheld} />
      </Part>
    </div>
  );
}

interface PartProps {
  id?: string;
  title: string;
  description: string;
  wide?: boolean;
  children: ReactNode;
}

function Part({ id, title, description, wide, children }: PartProps): ReactNode {
  return (
    <div id={id} className={`flex min-w-0 scroll-mt-4 flex-col gap-2 ${wide ? "lg:col-span-2" : ""}`}>
      <div>
        <h3 className="font-semibold">{title}</h3>
        <p className="text-muted">{description}</p>
      </div>
      {children}
    </div>
  );
}
