import type { ReactNode } from "react";
import { familyStyles } from "@/lib/core/shared/charts/family-styles";
import { LINE_HEIGHT, widestText, wrap } from "@/lib/core/shared/charts/text";
import { Label } from "./canvas";
import { Marker } from "./marker";
import { type Fill, MUTED, TONES, type Tone } from "./theme";

export interface LegendItem {
  label: string;
  /** Drawn around the origin. An item without one is plain text. */
  swatch?: ReactNode;
  swatchWidth?: number;
}

const GAP = 14;

/** Flows the items into rows. Returns the height too, which a chart needs before it can place anything else. */
export function layOutLegend(
  items: readonly LegendItem[],
  width: number,
  rowHeight = 17,
): { height: number; element: ReactNode } {
  let [x, top, bottom] = [0, 0, 0];
  const placed = items.map(({ label, swatch, swatchWidth = 10 }) => {
    const indent = swatch ? swatchWidth + 5 : 0;
    const lines = wrap(label, width - indent);
    const itemWidth = indent + widestText(lines);
    if (x > 0 && x + itemWidth > width) [x, top] = [0, bottom];
    const [left, extra] = [x, (lines.length - 1) * LINE_HEIGHT];
    x += itemWidth + GAP;
    bottom = Math.max(bottom, top + rowHeight + extra);
    return (
      <g key={label} transform={`translate(${left.toFixed(1)} ${top + rowHeight / 2})`}>
        {swatch && <g transform={`translate(${swatchWidth / 2} 0)`}>{swatch}</g>}
        <Label text={label} x={indent} y={extra / 2} width={width - indent} fill={MUTED} />
      </g>
    );
  });
  return { height: bottom, element: <g>{placed}</g> };
}

export function toneItem(label: string, tone: Tone): LegendItem {
  return fillItem(label, TONES[tone]);
}

export function fillItem(label: string, fill: Fill): LegendItem {
  return { label, swatch: <rect x={-5} y={-5} width={10} height={10} rx={1.5} {...fill} /> };
}

/** One item for each family; none where there is a single family, which needs no key. */
export function familyItems(families: readonly string[]): LegendItem[] {
  const styleOf = familyStyles(families);
  const distinct = [...new Set(families)].sort();
  if (distinct.length < 2) return [];
  return distinct.map((family) => ({ label: family, swatch: <Marker {...styleOf(family)} /> }));
}
