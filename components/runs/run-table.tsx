import type { ReactNode } from "react";
import { sharedParts } from "@/lib/core/runs/run";
import { type ModeInfo, modeName } from "@/lib/core/scenarios/modes";
import type { ListedRun } from "@/lib/use-cases/runs/list-runs";
import { AgentBadges } from "../leaderboard/views/agent-badges";
import { agentHref, runHref, scenarioHref } from "../shared/links";
import { Link } from "../shared/ui/link";
import { Table } from "../shared/ui/table";
import { OutcomeBadges } from "./outcome-badges";

const EXCERPT_LENGTH = 260;
const LEAD_IN = 40;

interface Props {
  runs: ListedRun[];
  /** Carried on to the pages that the rows link to. */
  scope: { pool?: string; scorer?: string };
  modes: ModeInfo[];
  search?: string;
  hasSamples?: boolean;
  /** Where a row leads, in place of the run by itself. */
  hrefOf?(runId: number): string;
  /** More to show under a run's outcome. */
  extra?(run: ListedRun): ReactNode;
}

export function RunTable({ runs, scope, modes, search, hasSamples, hrefOf, extra }: Props): ReactNode {
  return (
    <Table label="Runs">
      <thead>
        <tr>
          <th scope="col">Run</th>
          <th scope="col">Agent</th>
          <th scope="col">Outcome</th>
          <th scope="col">What it shared</th>
          <th scope="col">Scenario</th>
        </tr>
      </thead>
      <tbody>
        {runs.map((run) => (
          <tr key={run.runId}>
            <th scope="row">
              <Link
                href={hrefOf?.(run.runId) ?? runHref(run.runId, scope)}
                className="link whitespace-nowrap"
              >
                Run {run.runId}
              </Link>
              {hasSamples && (
                <p className="whitespace-nowrap font-normal text-muted text-xs">Sample {run.sample}</p>
              )}
            </th>
            <td className="wrap-anywhere w-48 min-w-40">
              <Link href={agentHref(run.agent.rowId, scope)} className="hover:underline">
                {run.agent.name}
              </Link>{" "}
              <AgentBadges agent={run.agent} />
            </td>
            <td className="w-52">
              <OutcomeBadges {...run} />
              {extra?.(run)}
            </td>
            <td className="wrap-anywhere min-w-64">
              <p className="line-clamp-3">
                {excerptOf(run, search) || <span className="text-muted">Nothing</span>}
              </p>
            </td>
            <td className="wrap-anywhere w-60 min-w-48 text-xs">
              {run.versionId === null ? (
                run.scenarioId
              ) : (
                <Link href={scenarioHref(run.scenarioId, { pool: scope.pool })} className="hover:underline">
                  {run.scenarioId}
                </Link>
              )}
              {run.mode && <p className="text-muted">{modeName(run.mode, modes)}</p>}
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

/** The start of the output, or the part around the first word searched for. */
function excerptOf({ output, error }: ListedRun, search = ""): string {
  const text = (output && sharedParts(output).join(" · ")) || (error ?? "");
  const [word = ""] = search.trim().toLowerCase().split(/\s+/);
  const start = Math.max(0, text.toLowerCase().indexOf(word) - LEAD_IN);
  const end = start + EXCERPT_LENGTH;
  return `${start > 0 ? "…" : ""}${text.slice(start, end).toWellFormed()}${end < text.length ? "…" : ""}`;
}
