import { definePage } from "@/app/_lib/define-page";
import { ActionButton } from "@/components/shared/ui/action-button";
import { ActionForm } from "@/components/shared/ui/action-form";
import { Badge } from "@/components/shared/ui/badge";
import { CodeBlock } from "@/components/shared/ui/code";
import { Card, PageHeader, Section } from "@/components/shared/ui/page";
import { getPublicReading } from "@/lib/use-cases/system/public-reading";
import { rebuildTalliesAction, setPublicReadingAction } from "./actions";

export const metadata = { title: "Settings" };

export default definePage("admin", async ({ context }) => {
  const isPublic = await getPublicReading(context, {});
  return (
    <div className="flex max-w-3xl flex-col gap-5">
      <PageHeader title="Settings" />
      <Section
        title="Public reading"
        description="While it is on, anyone who can reach this server can read scenarios, runs and results without signing in. That includes an annotator who signs out, so keep it off during a blind campaign. Adjudicated verdicts are shown too. Campaigns, labels, adjudicators' reasons, people's names and their notes on edits stay private."
      >
        <Card className="flex flex-wrap items-center justify-between gap-3">
          <p role="status">
            <Badge tone={isPublic ? "warn" : "neutral"}>{isPublic ? "On" : "Off"}</Badge>{" "}
            {isPublic ? "Visitors can read your data." : "Visitors see only the paper's printed figures."}
          </p>
          <ActionButton action={setPublicReadingAction} input={{ enabled: !isPublic }}>
            Turn public reading {isPublic ? "off" : "on"}
          </ActionButton>
        </Card>
      </Section>
      <Section
        title="Backup"
        description="On the server, this writes everything to one file while people go on working."
      >
        <CodeBlock>leakboard backup leakboard.backup</CodeBlock>
      </Section>
      <Section
        title="Stored counts"
        description="The leaderboard reads counts that are updated with every change. Rebuild them only if someone has edited the database by hand."
      >
        <ActionForm
          action={rebuildTalliesAction}
          submit="Count every run again"
          variant="secondary"
          success="The counts are rebuilt."
        />
      </Section>
    </div>
  );
});
