import { definePage } from "@/app/_lib/define-page";
import { CampaignStatusBadge } from "@/components/campaigns/status-badge";
import { ActionButton } from "@/components/shared/ui/action-button";
import { Notice } from "@/components/shared/ui/notice";
import { PageHeader } from "@/components/shared/ui/page";
import { Tabs } from "@/components/shared/ui/tabs";
import { TASK_INFO, TASK_QUESTIONS } from "@/lib/core/campaigns/tasks";
import { viewCampaign } from "@/lib/use-cases/campaigns/list-campaigns";
import { updateCampaignAction } from "../actions";

const STEPS = {
  open: { Pause: "paused", Close: "closed" },
  paused: { Resume: "open", Close: "closed" },
  closed: { Reopen: "open" },
};

export default definePage<{ id: string }>("researcher", async ({ context, params, children }) => {
  const { id, name, task, status, poolName, simulated } = await viewCampaign(context, params);
  const tabs = {
    "": "Overview",
    ...(!simulated && { "/crowd": "Crowd" }),
    "/agreement": "Agreement",
    "/adjudicate": "Adjudicate",
    ...(task === "verdicts" && { "/audit": "Judge audit" }),
    ...(TASK_QUESTIONS[task].length > 0 && { "/impact": "Impact" }),
    "/export": "Export",
    "/settings": "Settings",
  };
  return (
    <>
      <PageHeader
        title={<span className="wrap-anywhere">{name}</span>}
        back={{ href: "/campaigns", label: "Campaigns" }}
        description={
          <>
            <CampaignStatusBadge status={status} /> {TASK_INFO[task].name}, on the pool {poolName}
          </>
        }
        actions={Object.entries(STEPS[status]).map(([step, next]) => (
          <ActionButton key={step} action={updateCampaignAction} input={{ id, status: next }}>
            {step}
          </ActionButton>
        ))}
      />
      {simulated && (
        <Notice kind="warning" title="Simulated raters">
          A program made up their labels, to show what a finished campaign looks like. The figures here are
          not findings, about raters or about scorers.
        </Notice>
      )}
      <Tabs
        label="Campaign"
        tabs={Object.entries(tabs).map(([path, label]) => ({ href: `/campaigns/${id}${path}`, label }))}
      />
      {children}
    </>
  );
});
