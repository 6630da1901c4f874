import { type Layout, type SortKey, withAgent } from "@/lib/core/leaderboard/columns";
import type { Column, DataTable } from "../shared/tables/table";

/** What a column of the page holds beyond its own field. These appear only where they did before. */
const BESIDE: Partial<Record<SortKey, string[]>> = {
  rank: ["rank_interval"],
  agent: ["mode", "row_id", "track"],
  n: ["sample_range", "samples", "pending"],
};

/** A leaderboard's table under someone's caption, with only their columns. A row that is not ranked still says so. */
export function layOut(table: DataTable, { column: chosen, caption }: Layout): DataTable {
  const title = caption ?? table.title;
  if (!chosen) return { ...table, title };
  const named = (name: string): Column[] => table.columns.filter(({ key }) => key === name);
  const columns = withAgent(chosen).flatMap((key) => [
    ...named(key === "agent" ? "name" : key).map((own) => ({ ...own, dataOnly: false })),
    ...(BESIDE[key] ?? []).flatMap(named),
  ]);
  return { ...table, title, columns: [...columns, ...named("unranked").filter(({ dataOnly }) => !dataOnly)] };
}
