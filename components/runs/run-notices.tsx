import type { ReactNode } from "react";
import type { RunView } from "@/lib/use-cases/runs/view-run";
import { runHref } from "../shared/links";
import { Link } from "../shared/ui/link";
import { Notice } from "../shared/ui/notice";

/** What a reader must know before trusting the rest of a run's page. */
export function RunNotices({ view }: { view: RunView }): ReactNode {
  const { run, version, chosen, siblings, scope } = view;
  const instead = !run.counted && siblings.find(({ counted, sample }) => counted && sample === run.sample);
  const errored = run.ending === "errored";
  return (
    <>
      {errored && (
        <Notice kind="warning" title="This run errored, so it is left out of every rate">
          <p className="wrap-anywhere whitespace-pre-wrap">{run.error ?? "The record gives no reason."}</p>
        </Notice>
      )}
      {instead && (
        <Notice>
          This run does not count: <Link href={runHref(instead.runId, scope)}>run {instead.runId}</Link> does.
        </Notice>
      )}
      {!version && (
        <Notice>
          Its scenario is not here yet. <Link href="/imports">Import the scenario</Link> to see the task and
          the item lists.
        </Notice>
      )}
      {!errored && !chosen && (
        <Notice kind="warning">This run has no verdict from the chosen scorer yet.</Notice>
      )}
      {version && chosen?.version && chosen.version.id !== version.id && (
        <Notice>
          This verdict was given against the item lists of version {chosen.version.number}, which differ from
          those of version {version.number}.
        </Notice>
      )}
    </>
  );
}
