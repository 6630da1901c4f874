import { definePage } from "@/app/_lib/define-page";
import { AnnotatorSettings } from "@/components/campaigns/annotator-settings";
import { BlindnessNotice } from "@/components/campaigns/blindness-notice";
import { GuidelineSettings } from "@/components/campaigns/guideline-settings";
import { KnownItemList } from "@/components/campaigns/known-item-list";
import { AskedQuestions } from "@/components/campaigns/questions/asked-questions";
import { QueueSettings } from "@/components/campaigns/queue-settings";
import { ActionButton } from "@/components/shared/ui/action-button";
import { ButtonLink } from "@/components/shared/ui/button";
import { Section } from "@/components/shared/ui/page";
import { viewSettings } from "@/lib/use-cases/campaigns/view-settings";
import {
  deleteCampaignAction,
  putAnnotatorAction,
  removeAnnotatorAction,
  removeKnownItemAction,
  reviseGuidelinesAction,
  updateCampaignAction,
  updateRaterAction,
} from "../../actions";

export const metadata = { title: "Campaign settings" };

export default definePage<{ id: string }>("researcher", async ({ context, params }) => {
  const { campaign, members, others, warnings, guidelines, knownItems } = await viewSettings(context, params);
  const { id } = campaign;
  return (
    <div className="flex max-w-3xl flex-col gap-5">
      <Section
        title={campaign.simulated ? "Raters" : "Annotators"}
        description="Remove takes someone out of the queue, and their labels still count. The labels of an excluded rater or a machine do not, so their items are handed out again. Each can be taken back."
      >
        <BlindnessNotice warnings={warnings} />
        <AnnotatorSettings
          id={id}
          members={members.filter(({ participant }) => !participant)}
          others={others}
          put={putAnnotatorAction}
          remove={removeAnnotatorAction}
          update={updateRaterAction}
        />
      </Section>
      <Section title="Questions" description="They are fixed, so that every label answers the same words.">
        <AskedQuestions questions={campaign.questions} />
      </Section>
      <Section title="Guidelines" description="Every label records the version that it was given under.">
        <GuidelineSettings id={id} guidelines={guidelines} revise={reviseGuidelinesAction} />
      </Section>
      <Section
        id="known"
        title="Practice and gold items"
        description="You give their right answers. Practice items come first, with feedback. Gold items hide among the others, and measure each person's accuracy. Neither counts in agreement."
        actions={<ButtonLink href={`/campaigns/${id}/settings/known`}>Add an item</ButtonLink>}
      >
        <KnownItemList id={id} knownItems={knownItems} remove={removeKnownItemAction} />
      </Section>
      <Section title="Queue">
        <QueueSettings campaign={campaign} update={updateCampaignAction} />
      </Section>
      {members.every(({ labels }) => labels === 0) && (
        <Section
          title="Opened by mistake?"
          description="A campaign can be deleted for as long as it has no labels."
        >
          <ActionButton
            action={deleteCampaignAction}
            input={{ id }}
            variant="danger"
            confirm={`Delete "${campaign.name}"?`}
          >
            Delete the campaign
          </ActionButton>
        </Section>
      )}
    </div>
  );
});
