import { definePage } from "@/app/_lib/define-page";
import { publicUrl } from "@/app/_lib/public-url";
import { CrowdForm } from "@/components/campaigns/crowd/crowd-form";
import { CrowdLink } from "@/components/campaigns/crowd/crowd-link";
import { ParticipantTable } from "@/components/campaigns/crowd/participant-table";
import { buttonClass } from "@/components/shared/ui/button";
import { Notice } from "@/components/shared/ui/notice";
import { Section } from "@/components/shared/ui/page";
import { BREAK_MINUTES } from "@/lib/core/campaigns/crowd/active-time";
import { formatCount } from "@/lib/core/shared/format";
import { viewCrowd } from "@/lib/use-cases/campaigns/crowd/view-crowd";
import { updateRaterAction } from "../../actions";
import {
  eraseParticipantAction,
  issueReturnLinkAction,
  putCrowdAction,
  renewLinkAction,
  revokeLinkAction,
} from "./actions";

export const metadata = { title: "Crowd" };

export default definePage<{ id: string }>("researcher", async ({ context, params }) => {
  const { id, settings, participants } = await viewCrowd(context, params);
  const origin = publicUrl()?.origin ?? null;
  const sheets = { payments: "Payment sheet", ...(settings?.survey.length && { survey: "Survey answers" }) };
  return (
    <>
      {settings && (
        <Section
          title="Link"
          description={`${formatCount(settings.joined)} of at most ${formatCount(settings.cap)} have joined.`}
        >
          <CrowdLink
            id={id}
            settings={settings}
            origin={origin}
            renew={renewLinkAction}
            revoke={revokeLinkAction}
          />
          {settings.warnings.map((warning) => (
            <Notice key={warning} kind="warning" className="max-w-3xl">
              {warning}
            </Notice>
          ))}
        </Section>
      )}
      {participants.length > 0 && (
        <Section
          title="Participants"
          description={`Active time leaves out breaks of more than ${BREAK_MINUTES} minutes. A platform's ids are only here and in the payment sheet.`}
          actions={Object.entries(sheets).map(([sheet, label]) => (
            <a
              key={sheet}
              href={`/api/v1/campaigns/${id}/crowd/${sheet}?bom=true`}
              download
              className={buttonClass()}
            >
              {label}
            </a>
          ))}
        >
          <ParticipantTable
            id={id}
            participants={participants}
            origin={origin}
            update={updateRaterAction}
            erase={eraseParticipantAction}
            issueReturnLink={issueReturnLinkAction}
          />
        </Section>
      )}
      <Section
        title={settings ? "What participants get" : "Let a crowd join by one link"}
        description="People need no account. They consent, answer your survey, practise, work through their queue, and get a code for the platform that pays them."
      >
        <CrowdForm id={id} settings={settings} save={putCrowdAction} />
      </Section>
    </>
  );
});
