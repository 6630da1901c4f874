import type { ReactNode } from "react";
import { Figure } from "@/components/shared/charts/figure";
import { PairGrid } from "@/components/shared/charts/pair-grid";
import type { RaterGrid } from "@/lib/core/agreement/camps/rater-grid";
import type { Provenance } from "@/lib/formats/shared/tables/table";

/** Every two raters' agreement, ordered so that camps show as blocks. Nothing where there are too few to order. */
export function RaterFigure({
  grid,
  provenance,
}: {
  grid: RaterGrid | null;
  provenance: Provenance;
}): ReactNode {
  if (!grid) return null;
  const rows = grid.rows.map(({ raters: [first, ...rest], side }) => ({
    name: rest.length > 0 ? `${first} +${rest.length}` : (first ?? ""),
    group: side,
  }));
  const isShared = grid.rows.some(({ raters }) => raters.length > 1);
  return (
    <Figure
      name="raters"
      title="Who agrees with whom"
      caption={`How often two raters gave the same answer. Rows and columns are in one order, with those who answer alike together, so camps show as blocks.${isShared ? " Neighbours share a row." : ""} A blank has no item in common.`}
      provenance={provenance}
    >
      <PairGrid rows={rows} cells={grid.cells} />
    </Figure>
  );
}
