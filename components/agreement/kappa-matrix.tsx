import type { ReactNode } from "react";
import type { PairKappa } from "@/lib/core/agreement/pairs";
import { plural } from "@/lib/core/shared/format";
import { cellText, formatCell } from "@/lib/formats/shared/tables/format-cell";
import { type ShadedCell, ShadedMatrix } from "./shaded-matrix";

/** Cohen's κ for every two people, each pair once. `pairs` has the earlier name first. */
export function KappaMatrix({
  pairs,
  pairHref,
}: {
  pairs: PairKappa[];
  pairHref?(a: string, b: string): string;
}): ReactNode {
  const columns = [...new Set(pairs.map(({ a }) => a))];
  const byNames = new Map(pairs.map((pair) => [`${pair.a}\n${pair.b}`, pair]));
  const cellOf = (pair?: PairKappa): ShadedCell | null =>
    pair
      ? {
          text: cellText(pair, "coefficient").value,
          detail: plural(pair.shared_items, "item"),
          strength: Math.max(0, pair.value ?? 0),
          title: pair.reason ?? formatCell(pair, "coefficient"),
          link:
            pairHref && pair.shared_items > 0
              ? { href: pairHref(pair.b, pair.a), label: `${pair.b} against ${pair.a}` }
              : undefined,
        }
      : null;
  const rows = [...new Set(pairs.map(({ b }) => b))].map((name) => ({
    name,
    cells: columns.map((column) => cellOf(byNames.get(`${column}\n${name}`))),
  }));
  return <ShadedMatrix label="Cohen's κ for each pair" corner="Annotator" columns={columns} rows={rows} />;
}
