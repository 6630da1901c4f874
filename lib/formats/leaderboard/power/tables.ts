import { notesFor } from "@/lib/core/leaderboard/paper/notes";
import { TABLE_8, TABLE_9 } from "@/lib/core/leaderboard/paper/power";
import { PAPER_CITATION, shareOf } from "@/lib/core/leaderboard/paper/reported";
import { formatCount, formatPercent } from "@/lib/core/shared/format";
import { ALPHA } from "@/lib/core/shared/statistics/estimate";
import { cohensH, DESIGNS, type Design, detectableEffect, power } from "@/lib/core/shared/statistics/power";
import { type PowerQuestion, powerPlan, worthOfSamples } from "@/lib/core/shared/statistics/power-plan";
import type { Column, ColumnKind, DataTable } from "@/lib/formats/shared/tables/table";

const DESIGN_NAMES: Record<Design, string> = { two_sample: "Two-sample", one_sample: "One-sample" };

const METHOD = { label: "Method", value: "Two-sided normal test on Cohen's h" };

export function powerTable(question: PowerQuestion): DataTable {
  const { baseline, other, n, samples = 1, correlation = 1, alpha } = question;
  const target = formatPercent(question.power, 0);
  return {
    name: "power",
    title: "Power under each design",
    columns: [
      { key: "design", label: "Design", kind: "text" },
      { key: "h", label: "Cohen's h", kind: "number" },
      { key: "power", label: `Power at n = ${formatCount(n)}`, kind: "percent" },
      { key: "n_needed", label: `n for ${target} power`, kind: "count" },
      { key: "detectable_h", label: "Smallest detectable h", kind: "number" },
      { key: "detectable_below", label: "Detectable at or below", kind: "percent" },
      { key: "detectable_above", label: "Detectable at or above", kind: "percent" },
    ],
    rows: DESIGNS.map((design) => {
      const { needed, detectable, ...plan } = powerPlan(design, question);
      const limits = {
        detectable_h: detectable.h,
        detectable_below: detectable.below,
        detectable_above: detectable.above,
      };
      return { design: DESIGN_NAMES[design], ...plan, n_needed: needed, ...limits };
    }),
    notes: [
      "Two-sample: two agents, each measured on n scenarios. One-sample: one agent on n scenarios, against a rate that is known exactly. Cohen's h is the gap between two rates on a scale where equal gaps are equally easy to find.",
      "Both designs take scenarios as independent. Running two agents on the same scenarios usually adds power, and scenarios that share a seed take some away. A dash means that no such value exists.",
      samples > 1
        ? `With a correlation of ${correlation} between them, a scenario's ${samples} samples are worth ${worthOfSamples(question).toFixed(2)} independent runs. At 0 they are unrelated, and at 1 they are copies.`
        : "“Samples alike” is the correlation between two samples of one scenario. It matters only with more than one.",
    ],
    provenance: [
      METHOD,
      {
        label: "Inputs",
        value: `rates ${baseline} and ${other}, n ${n}, ${samples > 1 ? `${samples} samples with correlation ${correlation}, ` : ""}α ${alpha}, wanted power ${question.power}`,
      },
    ],
  };
}

function recomputed(label: string, kind: ColumnKind): Column[] {
  return DESIGNS.toReversed().map((design) => ({
    key: design,
    label: `${DESIGN_NAMES[design]} ${label}`,
    kind,
  }));
}

function byDesign(valueFor: (design: Design) => number): Record<string, number> {
  return Object.fromEntries(DESIGNS.map((design) => [design, valueFor(design)]));
}

function source(number: number): DataTable["provenance"] {
  return [
    {
      label: "Source",
      value: `Printed values from Table ${number} of ${PAPER_CITATION} The last two columns are recomputed`,
    },
    METHOD,
  ];
}

export const PAPER_TABLE_8: DataTable = {
  name: "paper-table-8",
  title: "Table 8: the smallest detectable effect, as reported and recomputed",
  columns: [
    { key: "arm", label: "Study arm", kind: "text" },
    { key: "n", label: "n", kind: "count" },
    { key: "power", label: "Power", kind: "percent" },
    { key: "reported_difference", label: "Reported gap", kind: "difference" },
    { key: "reported_h", label: "Reported h", kind: "number" },
    ...recomputed("h", "number"),
  ],
  rows: TABLE_8.map(({ h, points, ...arm }) => ({
    ...arm,
    reported_difference: shareOf(points),
    reported_h: h,
    // The baseline moves the detectable rates, but not h.
    ...byDesign((design) => detectableEffect({ ...arm, design, alpha: ALPHA, baseline: 0.5 }).h),
  })),
  notes: notesFor(8),
  provenance: source(8),
};

export const PAPER_TABLE_9: DataTable = {
  name: "paper-table-9",
  title: "Table 9: the power of four comparisons, as reported and recomputed",
  columns: [
    { key: "comparison", label: "Comparison", kind: "text" },
    { key: "p1", label: "First rate", kind: "percent" },
    { key: "p2", label: "Second rate", kind: "percent" },
    { key: "n", label: "n", kind: "count" },
    { key: "reported_h", label: "Reported h", kind: "number" },
    { key: "reported_power", label: "Reported power", kind: "number" },
    ...recomputed("power", "number"),
  ],
  rows: TABLE_9.map(({ h, power: reported, ...row }) => ({
    ...row,
    reported_h: h,
    reported_power: reported,
    ...byDesign((design) => power({ design, h: cohensH(row.p1, row.p2), n: row.n, alpha: ALPHA })),
  })),
  notes: [
    "The paper prints no n in this table. The recomputed columns take the size of the smaller study arm.",
  ],
  provenance: source(9),
};
