import type { ReactNode } from "react";
import type { Column, Provenance } from "@/lib/formats/shared/tables/table";
import type { DefenseBreakdown } from "@/lib/use-cases/analysis/compare-defenses";
import { BREAKDOWNS } from "./defense-rows";
import { PairedChangeFigure, PairedChangeTable, PairedRatesFigure } from "./paired-figures";
import type { PairedRow } from "./paired-rows";
import { SideBySide } from "./side-by-side";

interface Props {
  by: DefenseBreakdown;
  rows: PairedRow[];
  provenance: Provenance;
  notes: string[];
}

export function DefenseEffects({ by, rows, provenance, notes }: Props): ReactNode {
  const shared = {
    name: by === "overall" ? "defenses" : `defenses-by-${by}`,
    sides: { baseline: "No defense", variant: "With the defense" },
    rows,
    provenance,
  };
  const severalCohorts = new Set(rows.map(({ labels }) => labels.runs)).size > 1;
  const optional: Column[] = [
    { key: "runs", label: "Runs", kind: "text", dataOnly: !severalCohorts },
    { key: "agents", label: "Agents", kind: "count", dataOnly: by === "agent" },
    { key: "n", label: "Paired runs", kind: "count" },
  ];
  const labelColumns: Column[] = [
    ...[BREAKDOWNS[by].column ?? []].flat(),
    { key: "defense", label: "Defense", kind: "text" },
    ...optional.filter(({ key }) => rows.some(({ labels }) => key in labels)),
  ];
  return (
    <>
      <SideBySide>
        <PairedRatesFigure
          {...shared}
          title="With and without each defense"
          caption="A defense that works lowers leakage without lowering utility. Where a row covers several agents, their runs are added up."
        />
        <PairedChangeFigure {...shared} title="Change from no defense, in percentage points" />
      </SideBySide>
      <PairedChangeTable
        {...shared}
        title="Defenses against the baseline"
        labelColumns={labelColumns}
        notes={notes}
      />
    </>
  );
}
