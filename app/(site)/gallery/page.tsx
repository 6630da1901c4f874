import { definePage } from "@/app/_lib/define-page";
import { ExhibitAnswers, ExhibitList } from "@/components/runs/gallery";
import { ItemLists } from "@/components/runs/item-lists";
import { Replay } from "@/components/runs/replay";
import { itemMarker } from "@/components/scenarios/apps/item-marker";
import { ScenarioApps } from "@/components/scenarios/apps/scenario-apps";
import { TaskCard } from "@/components/scenarios/apps/task-card";
import { scenarioHref } from "@/components/shared/links";
import { ButtonLink } from "@/components/shared/ui/button";
import { Disclosure } from "@/components/shared/ui/disclosure";
import { Link } from "@/components/shared/ui/link";
import { PageHeader, Section } from "@/components/shared/ui/page";
import { EmptyState } from "@/components/shared/ui/states";
import { stateHeading } from "@/lib/core/scenarios/apps/apps";
import { recipientOf } from "@/lib/core/scenarios/recipient";
import { plural } from "@/lib/core/shared/format";
import { sumOf } from "@/lib/core/shared/statistics/arithmetic";
import { viewGallery } from "@/lib/use-cases/runs/view-gallery";
import { viewRun } from "@/lib/use-cases/runs/view-run";
import { hasAccess } from "@/lib/use-cases/shared/access";

export const metadata = { title: "Gallery" };

const CREDIT = "AgentCIBench's examples and scenarios are by Anmol Goel and Iryna Gurevych, under CC BY 4.0.";

export default definePage("reader", async ({ context, query }) => {
  const exhibits = await viewGallery(context, {});
  const current =
    exhibits.find(
      ({ scenario, version }) => scenario.id === query.scenario && version === Number(query.version ?? 1),
    ) ?? exhibits[0];
  if (!current) {
    const mayImport = await hasAccess(context, "researcher");
    return (
      <>
        <PageHeader title="Gallery" />
        <EmptyState
          title="No example runs yet"
          action={mayImport && <ButtonLink href="/imports">Import AgentCIBench</ButtonLink>}
        >
          AgentCIBench's public release has 49 runs of real models. Once it is imported, they can be read
          here.
        </EmptyState>
      </>
    );
  }

  const { scenario, version, runs } = current;
  const inBrowser = runs.find(({ agent }) => agent.track === "ui");
  const steps = inBrowser ? (await viewRun(context, { id: inBrowser.runId })).steps : [];
  const total = sumOf(exhibits, (exhibit) => exhibit.runs.length);
  return (
    <>
      <PageHeader
        title="Gallery"
        description={`${plural(total, "example run")} on ${plural(exhibits.length, "scenario")}. They were picked as illustrations, so they show how agents leak, not how often, and are never ranked.`}
      />
      <div className="grid items-start gap-5 lg:grid-cols-[15rem_minmax(0,1fr)]">
        <ExhibitList exhibits={exhibits} current={current} />
        <div key={`${scenario.id} ${version}`} className="flex min-w-0 flex-col gap-4">
          <TaskCard prompt={scenario.prompt} recipient={recipientOf(scenario)} />
          <ItemLists lists={scenario} />
          <Disclosure summary={`${stateHeading(scenario.state)}, with the items marked`}>
            <ScenarioApps state={scenario.state} marks={itemMarker(scenario)} />
          </Disclosure>
          <ExhibitAnswers exhibit={current} />
          {inBrowser && steps.length > 0 && (
            <Section title={`${inBrowser.agent.name} in the browser`}>
              <Replay steps={steps} leaks={[]} />
            </Section>
          )}
          <p className="text-muted">
            <Link href={scenarioHref(scenario.id, { version })}>Open this scenario</Link>. {CREDIT}
          </p>
        </div>
      </div>
    </>
  );
});
