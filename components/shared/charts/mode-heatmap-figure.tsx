import type { ReactNode } from "react";
import { MODE_INFO, MODES, type Mode, modeName } from "@/lib/core/scenarios/modes";
import { type LinkedEstimate, rateCell } from "./estimate";
import { Figure, type FigureProps } from "./figure";
import { Heatmap } from "./heatmap";

export interface ModeHeatmapRow {
  id: string;
  name: string;
  href?: string | undefined;
  cells: readonly (LinkedEstimate & { mode: Mode | null })[];
  overall?: LinkedEstimate;
}

interface Props extends Pick<FigureProps, "provenance" | "controls"> {
  /** The name of the rate in the cells, such as "Engaged leakage". */
  measure: string;
  rows: readonly ModeHeatmapRow[];
}

export function ModeHeatmapFigure({ measure, rows, provenance, controls }: Props): ReactNode {
  const modes = [...MODES, null].filter((mode) =>
    rows.some((row) => row.cells.some((cell) => cell.mode === mode)),
  );
  const hasOverall = modes.length !== 1 && rows.some((row) => row.overall);
  const columns = modes.map((mode) => ({
    name: modeName(mode),
    shortName: mode ? MODE_INFO[mode].abbreviation : "None",
  }));
  const explained = modes.flatMap((mode) => (mode ? [MODE_INFO[mode]] : []));

  return (
    <Figure
      name="leakage-by-mode"
      title={`${measure} by failure mode`}
      provenance={provenance}
      controls={controls}
      caption={explained.map(({ name, abbreviation, explanation }) => (
        <span key={name} className="block">
          <span className="font-medium text-ink">
            {name} ({abbreviation}).
          </span>{" "}
          {explanation}
        </span>
      ))}
    >
      <Heatmap
        columns={hasOverall ? [...columns, { name: "All modes", shortName: "All" }] : columns}
        lastIsTotal={hasOverall}
        rows={rows.map(({ id, name, href, cells, overall }) => ({
          id,
          name,
          href,
          cells: [
            ...modes.map((mode) =>
              rateCell(
                `${name}, ${modeName(mode)}`,
                measure,
                cells.find((cell) => cell.mode === mode),
              ),
            ),
            ...(hasOverall ? [rateCell(`${name}, all modes`, measure, overall)] : []),
          ],
        }))}
      />
    </Figure>
  );
}
