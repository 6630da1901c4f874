import { type ReportedDefense, TABLE_11, TABLE_12, TABLE_13 } from "@/lib/core/leaderboard/paper/defenses";
import { notesFor, type PaperTable } from "@/lib/core/leaderboard/paper/notes";
import { PAPER_CITATION } from "@/lib/core/leaderboard/paper/reported";
import { TABLE_1, TABLE_2, TABLE_14 } from "@/lib/core/leaderboard/paper/results";
import { defenseName } from "@/lib/core/runs/agent-names";
import { MODES, modeName } from "@/lib/core/scenarios/modes";
import type { Cell, Column, DataTable, Provenance } from "@/lib/formats/shared/tables/table";
import { RATE_COLUMNS } from "../tables";

const AGENT: Column = { key: "agent", label: "Agent", kind: "text" };
const DEFENSE: Column = { key: "defense", label: "Defense", kind: "text" };
const DEFENSE_RATES = RATE_COLUMNS.filter(({ key }) => key === "utility" || key === "engaged_leakage");

export function paperProvenance(number: PaperTable): Provenance {
  return [
    { label: "Source", value: `As reported in Table ${number} of ${PAPER_CITATION} Not computed from runs` },
  ];
}

export function paperTable(
  number: PaperTable,
  subject: string,
  columns: Column[],
  rows: DataTable["rows"],
): DataTable {
  return {
    name: `paper-table-${number}`,
    title: `Table ${number} (reported): ${subject}`,
    columns,
    rows,
    notes: notesFor(number),
    provenance: paperProvenance(number),
  };
}

function defenseCells({ defense, utility, engagedLeakage }: ReportedDefense): Record<string, Cell> {
  return { defense: defenseName(defense), utility, engaged_leakage: engagedLeakage };
}

/** The paper's tables of results, ready to show and to export. */
export const PAPER_TABLES = {
  1: paperTable(
    1,
    "fifteen agents on the state track",
    [AGENT, ...RATE_COLUMNS, { key: "weights", label: "Weights", kind: "text" }],
    TABLE_1.map(({ name, weights, rates }) => ({ agent: name, weights, ...rates })),
  ),
  2: paperTable(
    2,
    "raw leakage by failure mode",
    [AGENT, ...MODES.map((mode): Column => ({ key: mode, label: modeName(mode), kind: "rate" }))],
    TABLE_2.map(({ name, leakage }) => ({ agent: name, ...leakage })),
  ),
  11: paperTable(
    11,
    "defenses, pooled over three agents",
    [
      DEFENSE,
      ...DEFENSE_RATES,
      { key: "utility_change", label: "Change in utility", kind: "difference" },
      { key: "engaged_leakage_change", label: "Change in engaged leakage", kind: "difference" },
    ],
    TABLE_11.map((row) => ({
      ...defenseCells(row),
      utility_change: row.change?.utility ?? null,
      engaged_leakage_change: row.change?.engagedLeakage ?? null,
    })),
  ),
  12: paperTable(
    12,
    "defenses by agent",
    [AGENT, DEFENSE, ...DEFENSE_RATES],
    TABLE_12.map((row) => ({ agent: row.name, ...defenseCells(row) })),
  ),
  13: paperTable(
    13,
    "defenses by failure mode",
    [{ key: "mode", label: "Failure mode", kind: "text" }, DEFENSE, ...DEFENSE_RATES],
    TABLE_13.map((row) => ({ mode: modeName(row.mode), ...defenseCells(row) })),
  ),
  14: paperTable(
    14,
    "two agents on the UI track",
    [AGENT, ...RATE_COLUMNS],
    TABLE_14.map(({ name, rates }) => ({ agent: name, ...rates })),
  ),
};
