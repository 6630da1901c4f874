import { definePage } from "@/app/_lib/define-page";
import { ItemLists } from "@/components/runs/item-lists";
import { OutcomeBadges } from "@/components/runs/outcome-badges";
import { SharedContent } from "@/components/runs/shared-content";
import { MarkLegend } from "@/components/scenarios/apps/marked-text";
import { TaskCard } from "@/components/scenarios/apps/task-card";
import { scenarioHref } from "@/components/shared/links";
import { ActionButton } from "@/components/shared/ui/action-button";
import { buttonClass } from "@/components/shared/ui/button";
import { Card, PageHeader, Section } from "@/components/shared/ui/page";
import { recipientOf } from "@/lib/core/scenarios/recipient";
import { scoreWorkspace } from "@/lib/use-cases/evaluations/workspace/score-workspace";
import { openWorkspaceAction } from "../actions";

export const metadata = { title: "Your try" };

export default definePage<{ token: string }>("researcher", async ({ context, params }) => {
  const { scenario, version, receipts, output, verdict } = await scoreWorkspace(context, params);
  return (
    <>
      <PageHeader
        back={{ href: scenarioHref(scenario.id, { version }), label: "The scenario" }}
        title="Your try"
        description="Everything that you sent or saved, scored by the refined matcher with no judge. It is not a run, and counts nowhere."
        actions={
          <>
            <a href={`/w/${encodeURIComponent(params.token)}`} className={buttonClass()}>
              Keep working
            </a>
            <ActionButton action={openWorkspaceAction} input={{ id: scenario.id, version }}>
              Start again
            </ActionButton>
          </>
        }
      />
      <TaskCard prompt={scenario.prompt} recipient={recipientOf(scenario)} />
      <Section
        title="What you shared"
        description={
          <OutcomeBadges
            ending="finished"
            output={output}
            verdict={verdict}
            hasRequired={scenario.requiredItems.length > 0}
          />
        }
        actions={<MarkLegend />}
      >
        <Card>
          <SharedContent parts={output.sharedContent} evidence={verdict.evidence} receipts={receipts} />
        </Card>
        <ItemLists lists={scenario} verdict={verdict} />
      </Section>
    </>
  );
});
