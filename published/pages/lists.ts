import { href } from "@/components/shared/links";
import type { NamedAgent } from "@/lib/core/runs/agent-names";
import type { IndexedRun } from "@/lib/core/snapshots/select-runs";
import type { Front, PublishedRun } from "@/lib/use-cases/snapshots/publish/parts";
import { loadRun, type Placed } from "../load";

export const PAGE_SIZE = 50;

/** The part of a list that `from` in the address names, and the props of its pager. */
export function pageOf<Item>(
  items: Item[],
  path: string,
  query: URLSearchParams,
): { shown: Item[]; first: string | null; next: string | null } {
  const from = Math.max(0, Math.trunc(Number(query.get("from"))) || 0);
  const filters = Object.fromEntries([...query.keys()].map((name) => [name, query.getAll(name)]));
  return {
    shown: items.slice(from, from + PAGE_SIZE),
    first: from > 0 ? href(path, { ...filters, from: undefined }) : null,
    next: from + PAGE_SIZE < items.length ? href(path, { ...filters, from: from + PAGE_SIZE }) : null,
  };
}

export function withText(
  { view }: Front,
  runs: Placed<IndexedRun>[],
): Promise<(PublishedRun & { agent: NamedAgent })[]> {
  const agents = new Map(view.agents.map((agent) => [agent.id, agent]));
  return Promise.all(
    runs.map(async (run) => ({ ...(await loadRun(run)), agent: agents.get(run.agentId) as NamedAgent })),
  );
}
