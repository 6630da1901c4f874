import { definePage } from "@/app/_lib/define-page";
import { scenarioHref } from "@/components/shared/links";
import { PageHeader } from "@/components/shared/ui/page";
import { startScenario } from "@/lib/use-cases/scenarios/editing/start-scenario";
import { userOf } from "@/lib/use-cases/shared/context";
import { createScenarioAction } from "./actions";
import { ConnectedEditor } from "./connected-editor";

export const metadata = { title: "New scenario" };

// Not under /scenarios, where any name could be a scenario's id.
export default definePage("researcher", async ({ context, query }) => {
  const start = await startScenario(context, query);
  const { original, version } = start;
  return (
    <>
      <PageHeader
        title="New scenario"
        description={
          <span className="wrap-anywhere">
            {original
              ? `A duplicate of ${original.id}, version ${version}, which stays as it is.`
              : "Write a request, and fill the user's apps with what must be shared and what must not."}{" "}
            Until you save, this browser keeps what you wrote.
          </span>
        }
        back={
          original
            ? { href: scenarioHref(original.id, { version }), label: "Scenario" }
            : { href: "/scenarios", label: "Scenarios" }
        }
      />
      <ConnectedEditor
        userId={userOf(context).id}
        key={`${start.scenario.id} ${version}`}
        start={start}
        action={createScenarioAction}
      />
    </>
  );
});
