import type { SortingState, Updater } from "@tanstack/react-table";
import { useMemo } from "react";
import { useQueryValue } from "../shared/ui/use-query-value";

/** A table's sorting, kept in the URL as `sort=utility` or `sort=-utility`. */
export function useSortInUrl(defaultColumn: string): [SortingState, (change: Updater<SortingState>) => void] {
  const [inUrl, setInUrl] = useQueryValue("sort");
  const sort = inUrl || defaultColumn;
  const sorting = useMemo(() => [{ id: sort.replace(/^-/, ""), desc: sort.startsWith("-") }], [sort]);

  function setSorting(change: Updater<SortingState>): void {
    const [next] = typeof change === "function" ? change(sorting) : change;
    setInUrl(next ? `${next.desc ? "-" : ""}${next.id}` : defaultColumn);
  }
  return [sorting, setSorting];
}
