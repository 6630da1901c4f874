import type { LeaderboardRow } from "../leaderboard/rows";
import { plural } from "../shared/format";
import { sumOf } from "../shared/statistics/arithmetic";
import { quoteList } from "../shared/text/quote";

/** How one agent's counted runs differ between a snapshot and today. */
export interface RunChanges {
  /** They count now, and did not then. */
  added: number;
  /** They counted then, and do not now. */
  dropped: number;
  /** They count in both, with another verdict. */
  rescored: number;
}

/** A row of a snapshot, of today's leaderboard under the same filters, or of both. */
export interface RowChange extends RunChanges {
  was?: LeaderboardRow;
  now?: LeaderboardRow;
}

/** The ids of the scenarios that have joined a pool since a snapshot of it, have left it, or are at another version. */
export interface ScenarioChanges {
  added: string[];
  dropped: string[];
  edited: string[];
}

/** A sentence for each kind of change. */
export function describeChanges(rows: readonly RowChange[], scenarios: ScenarioChanges | null): string[] {
  const counted = (count: number, one: string, many: string, rest: string): string[] =>
    count > 0 ? [`${plural(count, one, many)} ${rest}.`] : [];
  const listed = (ids: string[] | undefined, what: string): string[] =>
    counted(ids?.length ?? 0, "scenario has", "scenarios have", `${what}: ${quoteList(ids ?? [])}`);
  const total = (kind: keyof RunChanges): number => sumOf(rows, (row) => row[kind]);
  const sentences = [
    ...counted(rows.filter(({ was }) => !was).length, "row is", "rows are", "new"),
    ...counted(rows.filter(({ now }) => !now).length, "row has", "rows have", "no run today"),
    ...counted(total("added"), "run counts", "runs count", "now that did not then"),
    ...counted(total("dropped"), "run no longer counts", "runs no longer count", "today"),
    ...counted(total("rescored"), "run has", "runs have", "another verdict"),
    ...listed(scenarios?.edited, "another version"),
    ...listed(scenarios?.added, "joined the pool"),
    ...listed(scenarios?.dropped, "left the pool"),
    ...rows.flatMap(({ was, now }) =>
      was && now && was.agent.displayName !== now.agent.displayName
        ? `${was.agent.displayName} is now called ${now.agent.displayName}.`
        : [],
    ),
  ];
  return sentences.length > 0
    ? sentences
    : ["Nothing has changed: the same runs count today, with the same verdicts."];
}
