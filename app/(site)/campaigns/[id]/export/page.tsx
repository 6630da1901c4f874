import type { Metadata } from "next";
import { definePage } from "@/app/_lib/define-page";
import { DataDownloads, DownloadLink } from "@/components/agreement/data-downloads";
import { IntervalChoice } from "@/components/agreement/interval-choice";
import { QueueGuard } from "@/components/campaigns/blindness-notice";
import { ImportList } from "@/components/campaigns/labels/import-list";
import { LabelUpload } from "@/components/campaigns/labels/label-upload";
import { href } from "@/components/shared/links";
import { Card, Section } from "@/components/shared/ui/page";
import { EmptyState } from "@/components/shared/ui/states";
import { viewMethods } from "@/lib/use-cases/agreement/study-facts";
import { listLabelImports } from "@/lib/use-cases/campaigns/labels/undo-label-import";
import { countItemsAtStake } from "@/lib/use-cases/campaigns/read-answers";
import { undoLabelImportAction } from "../../actions";

export const metadata: Metadata = { title: "Export and import" };

export default definePage<{ id: string }>("researcher", async ({ context, params, query }) => {
  const { campaign, interval, paragraph } = await viewMethods(context, { ...query, id: params.id });
  const atStake = await countItemsAtStake(context, params);
  const imports = await listLabelImports(context, params);
  const api = `/api/v1/campaigns/${campaign.id}`;
  return (
    <>
      {paragraph === null ? (
        <EmptyState title="Nothing to export yet">
          Downloads appear with the first label, from the queue or from a file.
        </EmptyState>
      ) : (
        <>
          <Section
            title="For the paper"
            description="One archive with every table in LaTeX and CSV, the raw labels, the decisions, the guidelines and this methods paragraph. Annotators appear as A1, A2 and so on, without their comments and times."
          >
            <IntervalChoice path={`/campaigns/${campaign.id}/export`} current={interval} />
            <Card className="max-w-3xl">
              <blockquote className="wrap-anywhere leading-relaxed">{paragraph}</blockquote>
            </Card>
            <QueueGuard atStake={atStake}>
              <div>
                <DownloadLink variant="primary" href={href(`${api}/paper`, { excel: true, interval })}>
                  Download for the paper
                </DownloadLink>
              </div>
            </QueueGuard>
          </Section>
          <Section
            title="For your own analysis"
            description="These labels carry names, comments and times. Importing the CSV file into another Leakboard sets the campaign up there."
          >
            <DataDownloads campaignId={campaign.id} atStake={atStake} interval={interval} />
          </Section>
        </>
      )}
      <Section
        id="import"
        title="Labels from elsewhere"
        description="You see how a file is read before anything is stored. Name the items as the blank sheet does. The labels count in agreement and decisions. Under an annotator's name they are that annotator's work; under any other name they leave the queue as it is. To correct a sheet, import it again."
      >
        <div>
          <DownloadLink size="small" href={`${api}/labels/blank`}>
            Blank sheet
          </DownloadLink>
        </div>
        <LabelUpload campaignId={campaign.id} />
        <ImportList campaignId={campaign.id} imports={imports} undo={undoLabelImportAction} />
      </Section>
    </>
  );
});
