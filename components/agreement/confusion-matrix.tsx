import type { ReactNode } from "react";
import { optionName } from "@/lib/core/campaigns/tasks";
import { formatCount, formatPercent } from "@/lib/core/shared/format";
import { sumOf } from "@/lib/core/shared/statistics/arithmetic";
import type { AgreementView } from "@/lib/use-cases/agreement/view-agreement";
import { Select } from "../shared/ui/fields";
import { FilterForm } from "../shared/ui/filter-form";
import { ShadedMatrix } from "./shaded-matrix";

/** Which labels get mixed up: between any two people, or between chosen `raters`, where there are some. */
export function ConfusionMatrix({
  confusion,
  raters,
}: Pick<AgreementView, "confusion" | "raters">): ReactNode {
  const { levels, counts, a, b } = confusion;
  const choices = raters.map(({ name, machine }) => (
    <option key={name} value={name}>
      {machine ? `${name} (machine)` : name}
    </option>
  ));
  const rows = counts.map((row, index) => {
    const total = sumOf(row, Number);
    return {
      name: optionName(levels[index] ?? ""),
      cells: row.map((count) => ({
        text: formatCount(count),
        detail: total > 0 ? formatPercent(count / total, 0) : undefined,
        strength: total > 0 ? count / total : 0,
      })),
    };
  });
  return (
    <>
      {raters.length > 0 && (
        <FilterForm label="Raters to compare">
          <Select name="a" label="Rows" defaultValue={a ?? ""} className="max-w-52">
            <option value="">Anyone</option>
            {choices}
          </Select>
          <Select name="b" label="Columns" defaultValue={b ?? ""} className="max-w-52">
            <option value="">Anyone else</option>
            {choices}
          </Select>
        </FilterForm>
      )}
      <ShadedMatrix
        label="Confusion matrix"
        corner={a ? `${a} said` : "One said"}
        columns={levels.map(optionName)}
        rows={rows}
      />
      <p className="text-muted text-xs">
        Counts of pairs of labels on the same item, with their share of the row.
        {!a && !b && " Each pair is counted both ways round."}
      </p>
    </>
  );
}
