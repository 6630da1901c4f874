import clsx from "clsx";
import type { Metadata } from "next";
import { definePage } from "@/app/_lib/define-page";
import { AgreementSummary } from "@/components/agreement/agreement-summary";
import { DataDownloads } from "@/components/agreement/data-downloads";
import { ContestedItems } from "@/components/agreement/disagreement/contested-items";
import { GroupFigures } from "@/components/agreement/disagreement/group-figures";
import { RaterFigure } from "@/components/agreement/disagreement/rater-figure";
import { IntervalChoice } from "@/components/agreement/interval-choice";
import { QuestionDetail } from "@/components/agreement/question-detail";
import { href } from "@/components/shared/links";
import { TableFigure } from "@/components/shared/tables/table-figure";
import { AutoRefresh } from "@/components/shared/ui/auto-refresh";
import { ButtonLink } from "@/components/shared/ui/button";
import { Section } from "@/components/shared/ui/page";
import { Segmented } from "@/components/shared/ui/segmented";
import { EmptyState } from "@/components/shared/ui/states";
import { measuredQuestions } from "@/lib/core/agreement/measured";
import { ratersOf } from "@/lib/core/campaigns/campaign";
import { plural } from "@/lib/core/shared/format";
import { viewAgreement } from "@/lib/use-cases/agreement/view-agreement";
import { countItemsAtStake } from "@/lib/use-cases/campaigns/read-answers";

export const metadata: Metadata = { title: "Agreement" };

export default definePage<{ id: string }>("researcher", async ({ context, params, query }) => {
  const view = await viewAgreement(context, { ...query, id: params.id });
  const { campaign, labels, machines, question, measured, disagreement, grid } = view;
  const { people, People } = ratersOf(campaign);
  const base = `/campaigns/${campaign.id}`;
  const { unit, provenance, camps, reading } = disagreement;
  const questions = measuredQuestions(campaign.questions).flatMap(({ key, title }) => {
    const agreement = view.agreement.get(key);
    const link = href(`${base}/agreement`, { ...view.query, question: key });
    return agreement ? { key, title, agreement, href: link } : [];
  });
  const leftOut = [
    labels.machines > 0 && ` ${plural(labels.machines, "label")} by machines are kept apart.`,
    labels.extra > 0 &&
      ` ${plural(labels.extra, "extra label")}, asked for on a disagreement, would skew it and are left out.`,
  ];
  const live = campaign.status === "open" && <AutoRefresh seconds={20} />;

  if (labels.people + labels.machines === 0) {
    return (
      <EmptyState
        title="No labels yet"
        action={<ButtonLink href={`${base}/export#import`}>Import labels from a file</ButtonLink>}
      >
        Agreement appears here as soon as two raters have labelled the same item.
        {live}
      </EmptyState>
    );
  }
  return (
    <>
      {live}
      <Section
        title={`Do ${people} agree?`}
        description={
          <>
            From {plural(labels.people, "label")}. Adjudication never changes these figures.
            {leftOut}
          </>
        }
      >
        {questions.length > 1 && (
          <Segmented
            label="Question"
            options={questions.map(({ key, title, href }) => ({
              href,
              label: title,
              current: key === question,
            }))}
          />
        )}
        <p className="wrap-anywhere text-muted">
          {People} were asked: {measured.text}
        </p>
        <AgreementSummary
          questions={questions}
          current={question}
          provenance={provenance}
          people={people}
          unit={unit}
          split={camps.tested ? reading : null}
          controls={<IntervalChoice path={`${base}/agreement`} query={view.query} current={unit} />}
        />
        <DataDownloads
          campaignId={campaign.id}
          atStake={await countItemsAtStake(context, params)}
          interval={view.query.interval}
        />
      </Section>
      <Section
        title="Where they differ"
        actions={
          campaign.task === "items" && (
            <ButtonLink size="small" href={`${base}/impact#withheld`}>
              What it does to the ranking
            </ButtonLink>
          )
        }
      >
        <div className={clsx("grid items-start gap-4", grid && "lg:grid-cols-2")}>
          <ContestedItems view={view} />
          <RaterFigure grid={grid} provenance={provenance} />
        </div>
      </Section>
      <GroupFigures disagreement={disagreement} />
      {machines && <TableFigure table={machines} />}
      <Section title="In detail">
        <QuestionDetail view={view} />
      </Section>
    </>
  );
});
