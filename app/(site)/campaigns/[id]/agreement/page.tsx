import type { Metadata } from "next";
import { definePage } from "@/app/_lib/define-page";
import { DataDownloads } from "@/components/agreement/data-downloads";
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
  const { campaign, labels, summary, machines, question, measured } = view;
  const { people, People } = ratersOf(campaign);
  const base = `/campaigns/${campaign.id}`;
  const questions = measuredQuestions(campaign.questions);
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
            From {plural(labels.people, "label")}. κ, α and AC1 measure agreement beyond chance: 1 is perfect,
            and 0 is no better than guessing. Adjudication never changes them.
            {leftOut}
          </>
        }
      >
        <DataDownloads campaignId={campaign.id} atStake={await countItemsAtStake(context, params)} />
        <TableFigure
          table={summary}
          hrefs={questions.map(({ key }) => ({
            question_title: `${href(`${base}/agreement`, { question: key })}#question`,
          }))}
        />
      </Section>
      {machines && <TableFigure table={machines} />}
      <Section id="question" title={measured.title} description={`${People} were asked: ${measured.text}`}>
        {questions.length > 1 && (
          <Segmented
            label="Question"
            options={questions.map(({ key, title }) => ({
              href: href(`${base}/agreement`, { question: key }),
              label: title,
              current: key === question,
            }))}
          />
        )}
        <QuestionDetail view={view} />
      </Section>
    </>
  );
});
