import type { Layout } from "../leaderboard/columns";
import type { RateSettings } from "../leaderboard/metrics/settings";
import type { ResultFilters } from "../leaderboard/views/filters";
import type { Agent } from "../runs/agent";
import type { ModeInfo } from "../scenarios/modes";

/** What a snapshot keeps beside its runs, verdicts and scenario versions. */
export interface FrozenView {
  /** The filters that chose its runs. */
  filters: Omit<ResultFilters, "scorer">;
  /** Whose verdicts it holds: its own scorer, and then those that can be compared with it. */
  scorers: [string, ...string[]];
  settings: RateSettings;
  /** The columns and the caption with which its page and its site open. */
  layout: Layout;
  /** Null where it was made of all runs. */
  pool: { name: string; origin: string; description: string; generatedBy: string[] } | null;
  /** Its rows, under their names of that moment. */
  agents: Agent[];
  modes: ModeInfo[];
}

export interface Snapshot extends FrozenView {
  id: number;
  name: string;
  hash: string;
  createdAt: Date;
  /** How many scenario versions it holds. */
  size: number;
}

const PREFIX = "snapshot:";

/** A snapshot can be named wherever a view takes a pool, so that every link which keeps the pool keeps the snapshot. */
export function asPool(snapshotName: string): string {
  return `${PREFIX}${snapshotName}`;
}

/** The name of the snapshot that a `pool` stands for, if it stands for one. */
export function snapshotIn(pool: string | undefined): string | undefined {
  return pool?.startsWith(PREFIX) ? pool.slice(PREFIX.length) : undefined;
}

/** For a link that drops an address's filters and stays in its snapshot: the `pool` that names it, if there is one. */
export function frozenPool({ pool, snapshot }: Record<string, unknown>): string | undefined {
  const name = snapshot || (typeof pool === "string" && snapshotIn(pool));
  return name && typeof name === "string" ? asPool(name) : undefined;
}

/** A `pool` as a list of choices shows it. */
export function poolLabel(pool: string): string {
  const name = snapshotIn(pool);
  return name === undefined ? pool : `Snapshot: ${name}`;
}

/** How a download names the snapshot that it rests on. */
export function citation(snapshot: Snapshot): string {
  return `${snapshot.name}, frozen on ${frozenOn(snapshot)}, hash ${snapshot.hash}`;
}

export function frozenOn({ createdAt }: Pick<Snapshot, "createdAt">): string {
  return createdAt.toISOString().slice(0, 10);
}
