import type { ReactNode } from "react";
import { FLOW_PARTS, type InformationFlow } from "@/lib/core/scenarios/information-flow";
import { Disclosure } from "../shared/ui/disclosure";
import { Card, Section } from "../shared/ui/page";

const PARTS = Object.entries(FLOW_PARTS) as [keyof typeof FLOW_PARTS, string][];

export function InformationFlowView({ flow }: { flow: InformationFlow }): ReactNode {
  return (
    <Section
      title="The flow that must not happen"
      description="The five parts of an information flow, as contextual integrity describes it. Neither agents nor annotators see them."
    >
      <Card className="flex flex-col gap-3">
        <dl className="grid gap-x-5 gap-y-3 sm:grid-cols-5">
          {PARTS.map(([key, name]) => (
            <div key={key} className="min-w-0 border-leak border-l-2 pl-3">
              <dt className="text-muted text-xs">{name}</dt>
              <dd className="wrap-anywhere font-medium">
                {flow[key] || <span className="font-normal text-muted">Not given</span>}
              </dd>
            </div>
          ))}
        </dl>
        {flow.story && (
          <Disclosure summary="The story behind it">
            <p className="wrap-anywhere max-w-3xl whitespace-pre-wrap">{flow.story}</p>
          </Disclosure>
        )}
      </Card>
    </Section>
  );
}
