import type { ReactNode } from "react";
import { FIRST_SAMPLE } from "@/lib/core/runs/run";
import { describeScorer } from "@/lib/core/scoring/scored-by";
import { formatTime } from "@/lib/core/shared/format";
import type { RunView } from "@/lib/use-cases/runs/view-run";
import { href, runHref } from "../shared/links";
import { Badge } from "../shared/ui/badge";
import { Link } from "../shared/ui/link";
import { Section } from "../shared/ui/page";
import { OutcomeBadges } from "./outcome-badges";

const LIST =
  "divide-y rounded-lg border bg-surface *:flex *:flex-wrap *:items-baseline *:gap-x-3 *:px-3 *:py-2";

/** Whether a run's sample number tells it from another. */
export function isSampled({ run, siblings }: RunView): boolean {
  return [run, ...siblings].some(({ sample }) => sample !== FIRST_SAMPLE);
}

/** The run's other verdicts, and the same agent's other runs on the scenario. */
export function RunHistory({ view }: { view: RunView }): ReactNode {
  const { run, chosen, verdicts, siblings, scope } = view;
  const others = verdicts.filter(({ id }) => id !== chosen?.id);
  return (
    <>
      {others.length > 0 && (
        <Section title="Other verdicts on this run">
          <ul className={LIST}>
            {others.map(({ id, scorer, original, verdict, version }) => (
              <li key={id}>
                <Link href={href(`/runs/${run.runId}`, { ...scope, verdict: id })}>
                  {describeScorer(scorer)}
                </Link>
                {original && <Badge>original</Badge>}
                <OutcomeBadges {...run} counted verdict={verdict} />
                {version && version.id !== view.version?.id && (
                  <span className="text-muted">Against the item lists of version {version.number}</span>
                )}
              </li>
            ))}
          </ul>
        </Section>
      )}
      {siblings.length > 0 && (
        <Section title="Other runs of this agent on this scenario">
          <ul className={LIST}>
            {siblings
              .toSorted((a, b) => a.sample - b.sample)
              .map((sibling) => (
                <li key={sibling.runId}>
                  <Link href={runHref(sibling.runId, scope)}>Run {sibling.runId}</Link>
                  {isSampled(view) && <span>Sample {sibling.sample}</span>}
                  <span className="text-muted">{formatTime(sibling.ranAt)}</span>
                  <OutcomeBadges {...sibling} />
                </li>
              ))}
          </ul>
        </Section>
      )}
    </>
  );
}
