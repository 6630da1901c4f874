import type { SortingState, Updater } from "@tanstack/react-table";
import { useMemo } from "react";
import { useQueryValue } from "../shared/ui/use-query-value";

/** A table's sorting, kept in the URL as `sort=utility` or `sort=-utility`. Without one, the rows keep their order. */
export function useSortInUrl(
  defaultColumn: string | null,
): [SortingState, (change: Updater<SortingState>) => void] {
  const [inUrl, setInUrl] = useQueryValue("sort");
  const sort = inUrl || defaultColumn;
  const sorting = useMemo(
    () => (sort ? [{ id: sort.replace(/^-/, ""), desc: sort.startsWith("-") }] : []),
    [sort],
  );

  function setSorting(change: Updater<SortingState>): void {
    const [next] = typeof change === "function" ? change(sorting) : change;
    if (next) setInUrl(`${next.desc ? "-" : ""}${next.id}`);
  }
  return [sorting, setSorting];
}
