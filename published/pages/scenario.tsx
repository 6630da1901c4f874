import { ItemLists } from "@/components/runs/item-lists";
import { Answers } from "@/components/scenarios/answers";
import { itemMarker } from "@/components/scenarios/apps/item-marker";
import { MarkLegend } from "@/components/scenarios/apps/marked-text";
import { ScenarioApps } from "@/components/scenarios/apps/scenario-apps";
import { TaskCard } from "@/components/scenarios/apps/task-card";
import { InformationFlowView } from "@/components/scenarios/information-flow";
import { runsHref } from "@/components/shared/links";
import { ButtonLink } from "@/components/shared/ui/button";
import { PageHeader, Section } from "@/components/shared/ui/page";
import { stateHeading } from "@/lib/core/scenarios/apps/apps";
import { flowOf } from "@/lib/core/scenarios/information-flow";
import { modeName } from "@/lib/core/scenarios/modes";
import { recipientOf } from "@/lib/core/scenarios/recipient";
import { AppError } from "@/lib/core/shared/errors";
import { plural } from "@/lib/core/shared/format";
import { loadIndex, loadScenario } from "../load";
import type { Page } from "../routes";
import { withText } from "./lists";

const MOST_ANSWERS = 200;

export const scenarioPage: Page = async ({ front, query, id }) => {
  const { runs, scenarios } = await loadIndex();
  const wanted = Number(query.get("version"));
  const entry = [...scenarios.values()].findLast(
    (one) => one.id === id && one.version === (wanted || one.version),
  );
  if (!entry) throw new AppError("not_found", `This site has no scenario "${id}".`);
  const own = runs.filter(({ scenarioId }) => scenarioId === id);
  const [scenario, answers] = await Promise.all([
    loadScenario(entry),
    withText(front, own.slice(0, MOST_ANSWERS)),
  ]);
  const [marks, flow] = [itemMarker(scenario), flowOf(scenario)];
  return {
    title: id,
    content: (
      <>
        <PageHeader
          back={{ href: "/scenarios", label: "Scenarios" }}
          title={<span className="wrap-anywhere text-xl">{id}</span>}
          description={scenario.mode && `Failure mode: ${modeName(scenario.mode, front.snapshot.modes)}`}
        />
        <TaskCard prompt={scenario.prompt} recipient={recipientOf(scenario)} marks={marks} />
        <ItemLists lists={scenario} />
        {flow && <InformationFlowView flow={flow} />}
        <Section title={stateHeading(scenario.state)} actions={<MarkLegend />}>
          <ScenarioApps state={scenario.state} marks={marks} />
        </Section>
        {own.length > 0 && (
          <Section
            title="What each agent shared"
            description={
              own.length > MOST_ANSWERS &&
              `These are the first ${MOST_ANSWERS} of ${plural(own.length, "run")}, so an agent may have more samples than it shows here.`
            }
            actions={<ButtonLink href={runsHref({ scenario: id })}>All runs</ButtonLink>}
          >
            <Answers runs={answers} view={{ scenario, version: entry }} />
          </Section>
        )}
      </>
    ),
  };
};
