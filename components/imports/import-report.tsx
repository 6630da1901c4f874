import type { ReactNode } from "react";
import { type AgentReport, agentLabel, type ImportReport } from "@/lib/core/imports/report";
import { defenseName, TRACK_NAMES } from "@/lib/core/runs/agent-names";
import { formatCount, plural } from "@/lib/core/shared/format";
import { href, runsHref } from "../shared/links";
import { Disclosure } from "../shared/ui/disclosure";
import { Link } from "../shared/ui/link";
import { Notice } from "../shared/ui/notice";
import { Section } from "../shared/ui/page";
import { Stats } from "../shared/ui/stats";
import { Table } from "../shared/ui/table";

/** `linked` is false once the import is undone, when its pools and runs may be gone. */
export function ImportReportView({ report, linked }: { report: ImportReport; linked: boolean }): ReactNode {
  const { scenarios, runs, labels, files, pools } = report;
  const agents = report.agents.filter(({ example }) => !example);
  const count = formatCount;
  return (
    <>
      <Messages kind="error" title="Refused" messages={report.refused} />
      <Messages kind="warning" title="Warnings" messages={report.warnings} />
      <Stats
        stats={[
          {
            label: "Scenarios added",
            value: count(scenarios.added),
            note: `${count(scenarios.updated)} updated, ${count(scenarios.unchanged)} unchanged`,
          },
          {
            label: "Runs added",
            value: count(runs.added),
            note: `${count(runs.unchanged)} unchanged${report.scored ? `, ${count(report.scored)} scored` : ""}`,
          },
          { label: "Errored runs", value: count(report.errored_runs), note: "Left out of every rate" },
          {
            label: "Re-runs",
            value: count(report.reruns),
            note: "The newest counts. An agent's page can make them samples",
          },
          ...(labels.added + labels.updated + labels.unchanged > 0
            ? [
                {
                  label: "Labels added",
                  value: count(labels.added),
                  note: `${count(labels.updated)} updated, ${count(labels.unchanged)} unchanged`,
                },
              ]
            : []),
          {
            label: "Files stored",
            value: count(files.stored),
            note: `${plural(files.passed_over, "other")} passed over`,
          },
        ]}
      />
      {report.example_runs > 0 && (
        <Notice>
          Examples are shown, and never ranked. This import holds {plural(report.example_runs, "example run")}
          .
        </Notice>
      )}
      {pools.length > 0 && (
        <Section title="Pools">
          <ul className="flex flex-wrap gap-x-6 gap-y-1 text-sm">
            {pools.map(({ name, size }) => (
              <li key={name} className="wrap-anywhere">
                {linked ? <Link href={href("/scenarios", { pool: name })}>{name}</Link> : name}{" "}
                <span className="text-muted">({plural(size, "scenario")})</span>
              </li>
            ))}
          </ul>
        </Section>
      )}
      {agents.length > 0 && (
        <Section
          title="Agents"
          description="Missing scenarios are those without a run, in the pool that best fitted the agent's runs when the import ended."
        >
          <AgentTable agents={agents} linked={linked} />
        </Section>
      )}
      {report.passed_over && report.passed_over.length > 0 && (
        <Disclosure summary={`${plural(files.passed_over, "file")} passed over`}>
          <ul className="wrap-anywhere space-y-1 font-mono text-xs">
            {[...new Set(report.passed_over)].map((name) => (
              <li key={name}>{name}</li>
            ))}
          </ul>
        </Disclosure>
      )}
    </>
  );
}

function Messages({
  kind,
  title,
  messages,
}: {
  kind: "error" | "warning";
  title: string;
  messages: string[];
}): ReactNode {
  if (messages.length === 0) return null;
  return (
    <Notice kind={kind} title={title}>
      <ul className="wrap-anywhere space-y-1">
        {[...new Set(messages)].map((message) => (
          <li key={message}>{message}</li>
        ))}
      </ul>
    </Notice>
  );
}

const COUNTS = { added: "Added", unchanged: "Unchanged", errored: "Errored", reruns: "Re-runs" } as const;
const COUNT_KEYS = Object.keys(COUNTS) as (keyof typeof COUNTS)[];

function AgentTable({ agents, linked }: { agents: AgentReport[]; linked: boolean }): ReactNode {
  return (
    <Table label="Runs by agent">
      <thead>
        <tr>
          <th>Agent</th>
          <th>Track</th>
          <th>Defense</th>
          {COUNT_KEYS.map((key) => (
            <th key={key} className="whitespace-nowrap text-right">
              {COUNTS[key]}
            </th>
          ))}
          <th>Missing scenarios</th>
        </tr>
      </thead>
      <tbody>
        {agents.map((row) => (
          <tr key={row.row_id}>
            <td className="min-w-44">
              {linked ? (
                <Link href={runsHref({ agent: row.row_id })}>{agentLabel(row, agents)}</Link>
              ) : (
                agentLabel(row, agents)
              )}
            </td>
            <td className="whitespace-nowrap">{TRACK_NAMES[row.track]}</td>
            <td className="whitespace-nowrap">{defenseName(row.defense)}</td>
            {COUNT_KEYS.map((key) => (
              <td key={key} className="text-right">
                {formatCount(row[key])}
              </td>
            ))}
            <td className="min-w-56">
              <Missing {...row} />
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

function Missing({ pool, missing, missing_ids }: AgentReport): ReactNode {
  if (!missing)
    return <span className="text-muted">{pool ? `None in ${pool}` : "Its runs are in no pool"}</span>;
  return (
    <Disclosure summary={`${formatCount(missing)} in ${pool}`}>
      <ul className="wrap-anywhere font-mono text-xs">
        {missing_ids.map((id) => (
          <li key={id}>{id}</li>
        ))}
        {missing > missing_ids.length && <li>… and {formatCount(missing - missing_ids.length)} more</li>}
      </ul>
    </Disclosure>
  );
}
