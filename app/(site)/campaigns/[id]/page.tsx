import { definePage } from "@/app/_lib/define-page";
import { BlindnessNotice } from "@/components/campaigns/blindness-notice";
import { formatSeconds, MemberTable } from "@/components/campaigns/member-table";
import { SkipList } from "@/components/campaigns/skip-list";
import { AutoRefresh } from "@/components/shared/ui/auto-refresh";
import { Link } from "@/components/shared/ui/link";
import { Notice } from "@/components/shared/ui/notice";
import { Section } from "@/components/shared/ui/page";
import { Progress } from "@/components/shared/ui/progress";
import { Facts, Stats } from "@/components/shared/ui/stats";
import { ratersOf } from "@/lib/core/campaigns/campaign";
import { describeSample } from "@/lib/core/campaigns/sample";
import { TASK_INFO } from "@/lib/core/campaigns/tasks";
import { formatCount, formatTime, plural } from "@/lib/core/shared/format";
import { viewOverview } from "@/lib/use-cases/campaigns/view-overview";

export const metadata = { title: "Campaign" };

export default definePage<{ id: string }>("researcher", async ({ context, params }) => {
  const { campaign, progress, medianSeconds, members, skips, warnings, obstacle, queued } =
    await viewOverview(context, params);
  const { task, size, sample, overlap } = campaign;
  const { person, people } = ratersOf(campaign);
  const path = `/campaigns/${campaign.id}`;
  const annotators = members.filter(({ participant }) => !participant);
  const participants = members.length - annotators.length;
  const share = (part: number, whole: number): string => `${formatCount(part)} of ${formatCount(whole)}`;
  return (
    <>
      {campaign.status === "open" && <AutoRefresh seconds={5} />}
      <BlindnessNotice warnings={warnings} />
      {obstacle && (
        <Notice kind="warning" title="These annotators cannot finish the campaign">
          {obstacle} <Link href={`${path}/settings`}>Add someone, or raise a quota.</Link>{" "}
          <Link href={`${path}/crowd`}>Or let a crowd join.</Link>
        </Notice>
      )}
      {progress.given === progress.wanted && (
        <Notice kind="success" title="Every item has its labels or a final decision">
          See the <Link href={`${path}/agreement`}>agreement</Link>, then{" "}
          <Link href={`${path}/adjudicate`}>decide the disputed items</Link>.
          {queued > 0 &&
            ` The queue still asks the annotators for ${plural(queued, "label")}, since outside raters take no one's place. Close the campaign if you need no more.`}
        </Notice>
      )}
      <Stats
        stats={[
          { label: "Labels given", value: share(progress.given, progress.wanted) },
          { label: "Items complete", value: share(progress.complete, size) },
          { label: "Median time per item", value: formatSeconds(medianSeconds) },
        ]}
      />
      <Progress label="Labels given" done={progress.given} total={progress.wanted} />
      <Section
        title={campaign.simulated ? "Raters" : "Annotators"}
        description={
          <>
            Annotators find the campaign under My queue. How each compares with the rest, and the items with
            most disagreement, are under <Link href={`${path}/agreement`}>Agreement</Link>.
          </>
        }
      >
        {annotators.length > 0 && <MemberTable members={annotators} />}
        {participants > 0 && (
          <p>
            <Link href={`${path}/crowd`}>{plural(participants, "participant")}</Link> joined by the link.
          </p>
        )}
      </Section>
      {skips.length > 0 && (
        <Section title="Latest skips" description="A skipped item is handed on to someone else.">
          <SkipList campaign={campaign} skips={skips} />
        </Section>
      )}
      <Section title="Design">
        <Facts
          facts={[
            ["Task", TASK_INFO[task].summary],
            ["Items", describeSample(sample, size, TASK_INFO[task].unit)],
            ["Agents", sample.agents.length > 0 && `${sample.agents.length} chosen`],
            [
              "Overlap",
              `${plural(overlap, person, people)} for each item${campaign.extraOnDisagreement ? ", and one more where they disagree" : ""}`,
            ],
            ["Guidelines", `Version ${campaign.guidelineVersion}`],
            ["Opened", formatTime(campaign.createdAt)],
          ]}
        />
      </Section>
    </>
  );
});
