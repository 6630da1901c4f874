import type { ReactNode } from "react";
import { Figure, type FigureProps } from "@/components/shared/charts/figure";
import type { ChartRow } from "@/components/shared/charts/row-layout";
import { StackedBars } from "@/components/shared/charts/stacked-bars";
import type { Tone } from "@/components/shared/charts/theme";
import { optionName } from "@/lib/core/campaigns/tasks";

/** Answers that speak of required items and secrets take their hues. */
const SHARING = new Map<string, Tone>([
  ["must_share", "useful"],
  ["may_share", "slightUseful"],
  ["must_not_share", "leak"],
  ["unsure", "faint"],
]);

/** Beyond this, neither the shades nor their key can be read. */
const MOST_PARTS = 12;

interface Props extends Omit<FigureProps, "children"> {
  levels: readonly string[];
  /** With a count for each level. */
  rows: (ChartRow & { counts: number[] })[];
  print: "share" | "count";
}

/** How the answers fall, for items or for groups. */
export function AnswerBars({ levels, rows, print, ...figure }: Props): ReactNode {
  const given = [...levels.keys()].filter((level) => rows.some(({ counts }) => counts[level]));
  const shown = levels.length > MOST_PARTS ? given : [...levels.keys()];
  if (rows.length === 0 || shown.length > MOST_PARTS) return null;
  const isSharing = levels.every((level) => SHARING.has(level));
  const parts = shown.map((at) => {
    const level = levels[at] as string;
    return { name: optionName(level), tone: isSharing ? SHARING.get(level) : undefined };
  });
  const bars = rows.map(({ counts, ...row }) => ({
    ...row,
    counts: shown.map((at) => ({ count: counts[at] ?? 0 })),
  }));
  return (
    <Figure {...figure}>
      <StackedBars parts={parts} rows={bars} print={print} />
    </Figure>
  );
}
