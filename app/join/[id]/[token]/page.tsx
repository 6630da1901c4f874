import type { ReactNode } from "react";
import { contextOf } from "@/app/_lib/context";
import { definePage } from "@/app/_lib/define-page";
import type { Query } from "@/app/_lib/query";
import { ConsentStep } from "@/components/campaigns/crowd/consent-step";
import { Step } from "@/components/campaigns/crowd/step";
import { ActionButton } from "@/components/shared/ui/action-button";
import { identifyToken } from "@/lib/use-cases/accounts/identify";
import { viewQueue } from "@/lib/use-cases/campaigns/annotating/list-queues";
import { viewEntrance } from "@/lib/use-cases/campaigns/crowd/join";
import { viewParticipation } from "@/lib/use-cases/campaigns/crowd/take-part";
import type { Context } from "@/lib/use-cases/shared/context";
import { joinCrowdAction, resumeParticipationAction } from "./actions";
import { ConnectedSteps } from "./connected-steps";
import { heldKeys } from "./key-cookie";

export const metadata = { title: { absolute: "Take part in a study" }, robots: { index: false } };

export const dynamic = "force-dynamic";

type Link = { id: string; token: string };

// It lies outside the site's frame, so that a participant is offered nothing but their own work.
export default definePage<Link>("anyone", async ({ context, params, query }) => (
  <main className="mx-auto flex w-full min-w-0 max-w-[88rem] flex-col gap-5 px-4 py-6 pb-16 lg:px-8">
    {await currentStep(context, params, query)}
  </main>
));

async function currentStep(visitor: Context, link: Link, query: Query): Promise<ReactNode> {
  const entrance = await viewEntrance(visitor, { ...link, query, keys: await heldKeys() });
  switch (entrance.step) {
    case "refused":
      return (
        <Step title="You cannot join here">
          <p>{entrance.reason}</p>
        </Step>
      );
    case "consent":
      return <ConsentStep entrance={entrance} link={link} join={joinCrowdAction} />;
    case "resume":
      return (
        <Step title="Welcome back">
          <p>
            You began this study in another browser. Your answers are saved, and you can go on here instead,
            but you cannot then see or change them.
          </p>
          <ActionButton
            action={resumeParticipationAction}
            input={{ ...link, ...entrance.ids }}
            variant="primary"
          >
            Go on in this browser
          </ActionButton>
        </Step>
      );
    case "in": {
      const context = contextOf(await identifyToken(visitor, { token: entrance.key }));
      const participation = await viewParticipation(context, {});
      const queue = participation.step === "working" ? await viewQueue(context, { id: link.id }) : null;
      return <ConnectedSteps participation={participation} queue={queue} participantKey={entrance.key} />;
    }
  }
}
