import { definePage } from "@/app/_lib/define-page";
import { NoteBadges } from "@/components/notes/note-badges";
import { NoteSelects } from "@/components/notes/note-selects";
import { ModeDescription } from "@/components/scenarios/mode-description";
import { PickBox } from "@/components/scenarios/pools/picks";
import { ScenarioFilters } from "@/components/scenarios/scenario-filters";
import { ScenarioTable } from "@/components/scenarios/scenario-table";
import { href, newScenarioHref } from "@/components/shared/links";
import { ButtonLink } from "@/components/shared/ui/button";
import { Card, PageHeader } from "@/components/shared/ui/page";
import { Pager } from "@/components/shared/ui/pager";
import { EmptyState } from "@/components/shared/ui/states";
import { SnapshotNotice } from "@/components/snapshots/snapshot-notice";
import { plural } from "@/lib/core/shared/format";
import { frozenPool } from "@/lib/core/snapshots/snapshot";
import { viewListedNotes } from "@/lib/use-cases/notes/view-notes";
import { listScenarios } from "@/lib/use-cases/scenarios/list-scenarios";
import { hasAccess } from "@/lib/use-cases/shared/access";
import { userOf } from "@/lib/use-cases/shared/context";
import { listTools } from "../pools/list-tools";
import { rewordModeAction } from "./actions";
import { ConnectedPicks } from "./connected-picks";

export const metadata = { title: "Scenarios" };

export default definePage("reader", async ({ context, query }) => {
  const { items, nextCursor, total, unchecked, filters, snapshot, choices } = await listScenarios(
    context,
    query,
  );
  const mode = choices.modes.find(({ key }) => key === filters.mode);
  const isResearcher = await hasAccess(context, "researcher");
  const mayEdit = isResearcher && !snapshot;
  const noted = isResearcher
    ? await viewListedNotes(context, { scenarios: items.map(({ id }) => id) })
    : null;
  const reword = mayEdit ? rewordModeAction : undefined;
  const page = (cursor?: string): string => href("/scenarios", { ...query, cursor });
  const table = { scenarios: items, pool: filters.pool, modes: choices.modes };
  return (
    <>
      <PageHeader
        title="Scenarios"
        description="A scenario is a request and what the agent can see (apps, a transcript or tool calls), with required items to share and secrets to keep. The leak counts are over all agents, scripted ones and examples included."
        actions={
          mayEdit && (
            <ButtonLink variant="primary" href={newScenarioHref({ pool: filters.pool })}>
              New scenario
            </ButtonLink>
          )
        }
      />
      <ScenarioFilters filters={filters} choices={choices}>
        {noted && <NoteSelects unit="scenario" filters={filters} tags={noted.tags} />}
      </ScenarioFilters>
      <SnapshotNotice snapshot={snapshot} />
      {mode && (
        <Card>
          <ModeDescription mode={mode} pool={filters.pool} reword={reword} />
        </Card>
      )}
      {items.length > 0 ? (
        <div className="flex flex-col gap-2">
          <p role="status" className="text-muted">
            {plural(total, "scenario")}
            {unchecked > 0 &&
              `. The checks have ${plural(unchecked, "version")} still to go, so some findings are missing.`}
          </p>
          {noted ? (
            <ConnectedPicks userId={userOf(context).id}>
              {
                await listTools(
                  context,
                  "scenarios",
                  filters,
                  `the whole list of ${plural(total, "scenario")}`,
                )
              }
              <ScenarioTable
                {...table}
                lead={(id, version) => <PickBox id={id} version={version} />}
                extra={(id) => (
                  <NoteBadges
                    notes={noted.notes.filter(({ scenarioId }) => scenarioId === id)}
                    list="/scenarios"
                    query={{ pool: filters.pool }}
                  />
                )}
              />
            </ConnectedPicks>
          ) : (
            <ScenarioTable {...table} />
          )}
        </div>
      ) : Object.keys(query).length === 0 ? (
        <EmptyState
          title="No scenarios yet"
          action={<ButtonLink href="/imports">Import scenarios</ButtonLink>}
        >
          Import the public release of AgentCIBench, or scenario files of your own.
        </EmptyState>
      ) : (
        <EmptyState
          title="No scenario matches"
          action={
            <ButtonLink href={href("/scenarios", { pool: frozenPool(query) })}>Clear the filters</ButtonLink>
          }
        >
          Try fewer filters or other words.
        </EmptyState>
      )}
      <Pager first={query.cursor ? page() : null} next={nextCursor && page(nextCursor)} />
    </>
  );
});
