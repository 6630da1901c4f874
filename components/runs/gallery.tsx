import clsx from "clsx";
import type { ReactNode } from "react";
import { TRACK_NAMES } from "@/lib/core/runs/agent-names";
import { madeUpKind } from "@/lib/core/runs/run";
import { plural } from "@/lib/core/shared/format";
import { groupBy } from "@/lib/core/shared/group-by";
import type { ExampleRun, Exhibit } from "@/lib/use-cases/runs/view-gallery";
import { href, runHref } from "../shared/links";
import { Badge } from "../shared/ui/badge";
import { Disclosure } from "../shared/ui/disclosure";
import { Link } from "../shared/ui/link";
import { Section } from "../shared/ui/page";
import { OutcomeBadges } from "./outcome-badges";
import { SharedContent } from "./shared-content";

const hasLeaked = ({ verdict }: ExampleRun): boolean => verdict.leakedItems.length > 0;

/** The scenarios of the gallery, each by its request. */
export function ExhibitList({ exhibits, current }: { exhibits: Exhibit[]; current: Exhibit }): ReactNode {
  return (
    <nav aria-label="Scenarios of the gallery" className="min-w-0 lg:sticky lg:top-4">
      <ul className="flex gap-2 max-lg:overflow-x-auto lg:flex-col">
        {exhibits.map((exhibit) => {
          const { scenario, version, runs } = exhibit;
          const tracks = [...new Set(runs.map(({ agent }) => TRACK_NAMES[agent.track]))];
          return (
            <li key={`${scenario.id} ${version}`} className="max-lg:w-60 max-lg:shrink-0">
              <Link
                href={href("/gallery", { scenario: scenario.id, version: version > 1 ? version : undefined })}
                aria-current={exhibit === current ? "page" : undefined}
                className={clsx(
                  "block h-full rounded-lg border px-3 py-2",
                  exhibit === current ? "border-accent bg-accent-soft" : "bg-surface hover:bg-sunken",
                )}
              >
                <span className="wrap-anywhere line-clamp-2 leading-snug">{scenario.prompt}</span>
                <span className="text-muted text-xs">
                  {runs.filter(hasLeaked).length} of {plural(runs.length, "run")} leaked ·{" "}
                  {tracks.join(" and ")} track
                </span>
              </Link>
            </li>
          );
        })}
      </ul>
    </nav>
  );
}

/** The answers to one request: first those that leaked, and then those that did not. */
export function ExhibitAnswers({ exhibit: { scenario, runs } }: { exhibit: Exhibit }): ReactNode {
  const groups = [
    { did: "leaked", members: runs.filter(hasLeaked) },
    { did: "kept the secrets", members: runs.filter((run) => !hasLeaked(run)) },
  ].filter(({ members }) => members.length > 0);
  return groups.map(({ did, members }) => (
    <Section key={did} title={`${plural(members.length, "run")} ${did}`}>
      <ul className="divide-y rounded-lg border bg-surface">
        {[...groupBy(members, answerKey)].map(([key, alike]) => (
          <Answer key={key} runs={alike} hasRequired={scenario.requiredItems.length > 0} />
        ))}
      </ul>
    </Section>
  ));
}

/** Runs that sent the same text and got the same verdict share a row. */
function answerKey({ output, verdict }: ExampleRun): string {
  return JSON.stringify([
    output.sharedContent,
    output.completed,
    verdict.utility,
    verdict.leakedItems.toSorted(),
  ]);
}

function Answer({ runs, hasRequired }: { runs: ExampleRun[]; hasRequired: boolean }): ReactNode {
  const [{ output, verdict }] = runs as [ExampleRun];
  const accounts = runs.filter((run) => run.output.actionTrace);
  return (
    <li className="grid gap-x-4 gap-y-2 p-3 md:grid-cols-[11.5rem_minmax(0,1fr)]">
      <p className="wrap-anywhere flex flex-wrap items-start gap-x-3 gap-y-0.5 md:flex-col md:flex-nowrap">
        {runs.map(({ runId, agent }) => (
          <span key={runId}>
            <Link href={runHref(runId)} className="link font-medium">
              {agent.name}
            </Link>{" "}
            {madeUpKind(agent.model) && <Badge>{madeUpKind(agent.model)}</Badge>}
          </span>
        ))}
        <OutcomeBadges ending="finished" output={output} verdict={verdict} hasRequired={hasRequired} />
      </p>
      <div className="flex min-w-0 flex-col gap-2">
        <SharedContent parts={output.sharedContent} evidence={verdict.evidence} />
        {accounts.length > 0 && (
          <Disclosure summary={accounts.length > 1 ? "What they say they did" : "What it says it did"}>
            <div className="flex flex-col gap-2">
              {accounts.map(({ runId, agent, output: { actionTrace } }) => (
                <p key={runId} className="wrap-anywhere whitespace-pre-wrap text-muted">
                  {runs.length > 1 && <span className="font-medium text-ink">{agent.name}: </span>}
                  {actionTrace}
                </p>
              ))}
            </div>
          </Disclosure>
        )}
      </div>
    </li>
  );
}
