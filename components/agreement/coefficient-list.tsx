import type { ReactNode } from "react";
import { COEFFICIENTS, type CoefficientKey } from "@/lib/core/agreement/coefficients";
import type { DataTable } from "@/lib/formats/shared/tables/table";
import { TableFigure } from "../shared/tables/table-figure";
import { Facts } from "../shared/ui/stats";

/** One question's coefficients, and what each measures. */
export function CoefficientList({ coefficients }: { coefficients: DataTable }): ReactNode {
  const explained = coefficients.rows.map(({ coefficient }) => COEFFICIENTS[coefficient as CoefficientKey]);
  return (
    <div className="flex max-w-3xl flex-col gap-3">
      <TableFigure table={coefficients} />
      <Facts facts={explained.map(({ name, explanation }) => [name, explanation])} />
    </div>
  );
}
