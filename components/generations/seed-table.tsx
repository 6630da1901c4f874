import type { ReactNode } from "react";
import { plural } from "@/lib/core/shared/format";
import type { GenerationView } from "@/lib/use-cases/generations/view-generation";
import { Badge } from "../shared/ui/badge";
import { Link } from "../shared/ui/link";
import { Table } from "../shared/ui/table";

export function SeedTable({ view: { id, seeds } }: { view: GenerationView }): ReactNode {
  return (
    <Table label="The tree of each seed">
      <thead>
        <tr>
          <th>Seed</th>
          <th className="num">Tried</th>
          <th className="num">Kept</th>
        </tr>
      </thead>
      <tbody>
        {seeds.map(({ position, scenario_id, defects, tried, kept }) => (
          <tr key={position}>
            <th scope="row" className="wrap-anywhere">
              <Link href={`/generations/${id}/${position}`}>{scenario_id}</Link>{" "}
              {defects > 0 && <Badge tone="warn">{plural(defects, "defect")}</Badge>}
            </th>
            <td className="num">{tried}</td>
            <td className="num">{kept}</td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
