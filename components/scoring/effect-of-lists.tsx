import type { ReactNode } from "react";
import { ORIGINAL } from "@/lib/core/scoring/scored-by";
import { formatCount, plural } from "@/lib/core/shared/format";
import { sumOf } from "@/lib/core/shared/statistics/arithmetic";
import type { History, ListsEffect } from "@/lib/use-cases/scenarios/editing/view-history";
import { AgentBadges } from "../leaderboard/views/agent-badges";
import { href } from "../shared/links";
import { Link } from "../shared/ui/link";
import { Section } from "../shared/ui/page";
import { Table } from "../shared/ui/table";
import { ChangeList } from "./change-list";

interface Props {
  effect: ListsEffect;
  from: History["to"];
  to: History["to"];
}

/** The verdicts on one scenario's runs under the item lists of two versions. */
export function EffectOfLists({ effect: { agents, changes, hasMore }, from, to }: Props): ReactNode {
  const runs = plural(
    sumOf(agents, (row) => row.runs),
    "counted run",
  );
  return (
    <Section
      title="Verdicts before and after"
      description={`This scenario's ${runs}, scored against the lists of version ${from.number} and of version ${to.number}.`}
    >
      <Boards version={to} label="With the change" />
      <Boards version={from} label="Without it" />
      <Table label="Verdicts before and after">
        <thead>
          <tr>
            <th>Agent</th>
            <th className="num">Runs</th>
            <th className="num">Leaked before</th>
            <th className="num">Leaked after</th>
            <th className="num">Useful before</th>
            <th className="num">Useful after</th>
          </tr>
        </thead>
        <tbody>
          {agents.map(({ agent, runs: count, leakedBefore, leakedAfter, usefulBefore, usefulAfter }) => (
            <tr key={agent.id}>
              <td>
                {agent.name} <AgentBadges agent={agent} />
              </td>
              <td className="num">{formatCount(count)}</td>
              <Pair before={leakedBefore} after={leakedAfter} />
              <Pair
                before={from.scenario.requiredItems.length > 0 ? usefulBefore : null}
                after={to.scenario.requiredItems.length > 0 ? usefulAfter : null}
              />
            </tr>
          ))}
        </tbody>
      </Table>
      {changes.length === 0 && <p className="text-muted">No run's leaks or utility changed.</p>}
      <ChangeList items={changes} filters={{ pool: to.pools[0], from: ORIGINAL, to: ORIGINAL }} />
      {hasMore && <p className="text-muted">These are the first {changes.length} runs that changed.</p>}
    </Section>
  );
}

function Boards({ version: { number, pools }, label }: { version: History["to"]; label: string }): ReactNode {
  if (pools.length === 0) return null;
  return (
    <p className="flex flex-wrap gap-x-3">
      {label} (version {number}):
      {pools.map((pool) => (
        <Link key={pool} href={href("/", { pool })}>
          Leaderboard of {pool}
        </Link>
      ))}
    </p>
  );
}

function Pair({ before, after }: { before: number | null; after: number | null }): ReactNode {
  const show = (count: number | null): string => (count === null ? "–" : formatCount(count));
  return (
    <>
      <td className="num">{show(before)}</td>
      <td className={before === after ? "num" : "num font-semibold"}>{show(after)}</td>
    </>
  );
}
