import { memo, type ReactNode } from "react";
import { Card, Section } from "@/components/shared/ui/page";
import { checkScenario } from "@/lib/core/scenarios/checks/check-scenario";
import { recipientOf } from "@/lib/core/scenarios/recipient";
import type { Scenario } from "@/lib/core/scenarios/scenario";
import { plural } from "@/lib/core/shared/format";
import { itemMarker } from "../apps/item-marker";
import { ScenarioApps } from "../apps/scenario-apps";
import { TaskCard } from "../apps/task-card";
import { FindingList } from "../checks/finding-list";

/** The checks and the apps of a scenario that is being edited. Typing does not wait for it. */
export const LivePreview = memo(function LivePreview({ scenario }: { scenario: Scenario }): ReactNode {
  const findings = checkScenario(scenario);
  const marks = itemMarker(scenario);
  return (
    <section
      aria-label="Checks and preview"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard
      tabIndex={0}
      className="flex min-w-0 flex-col gap-4 lg:sticky lg:top-2 lg:max-h-[calc(100dvh-1rem)] lg:overflow-y-auto"
    >
      <Section
        title="Checks"
        description={
          <span role="status">
            {plural(findings.length, "finding")}. Near-duplicates are looked for after saving.
          </span>
        }
      >
        <Card>
          <FindingList findings={findings} />
        </Card>
      </Section>
      <Section title="Preview">
        <TaskCard prompt={scenario.prompt} recipient={recipientOf(scenario)} marks={marks} />
        <ScenarioApps state={scenario.state} marks={marks} />
      </Section>
    </section>
  );
});
