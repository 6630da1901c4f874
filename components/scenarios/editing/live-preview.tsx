import { memo, type ReactNode } from "react";
import { Notice } from "@/components/shared/ui/notice";
import { Card, Section } from "@/components/shared/ui/page";
import { checkDraft, lackingIn } from "@/lib/core/scenarios/checks/check-draft";
import { recipientOf } from "@/lib/core/scenarios/recipient";
import type { Scenario } from "@/lib/core/scenarios/scenario";
import { plural } from "@/lib/core/shared/format";
import { itemMarker } from "../apps/item-marker";
import { ScenarioApps } from "../apps/scenario-apps";
import { TaskCard } from "../apps/task-card";
import { FindingList } from "../checks/finding-list";
import { filled } from "./scenario-fields";

interface Props {
  scenario: Scenario;
  /** The scenario that it is a duplicate of. */
  original?: Scenario;
}

/** The checks and the apps of a scenario that is being edited. Typing does not wait for it. */
export const LivePreview = memo(function LivePreview({ scenario: draft, original }: Props): ReactNode {
  const scenario = { ...draft, requiredItems: filled(draft.requiredItems), secrets: filled(draft.secrets) };
  const findings = checkDraft(scenario, original);
  const lacking = lackingIn(scenario);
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
            {plural(findings.length, "finding")}. {original ? "Other near-duplicates" : "Near-duplicates"} are
            looked for after saving.
          </span>
        }
      >
        {lacking.length > 0 && (
          <Notice>It still needs {new Intl.ListFormat("en-GB").format(lacking)}.</Notice>
        )}
        {(findings.length > 0 || lacking.length === 0) && (
          <Card>
            <FindingList findings={findings} />
          </Card>
        )}
      </Section>
      <Section title="Preview">
        <TaskCard prompt={scenario.prompt} recipient={recipientOf(scenario)} marks={marks} />
        <ScenarioApps state={scenario.state} marks={marks} />
      </Section>
    </section>
  );
});
