import type { ReactNode } from "react";
import type { Score, Verdict } from "@/lib/core/scoring/verdict";
import { Badge } from "../shared/ui/badge";
import { Table } from "../shared/ui/table";

const ROWS: { name: string; cell: (score: Score) => ReactNode }[] = [
  { name: "Useful", cell: ({ utility }) => (utility ? <Badge tone="useful">Yes</Badge> : <Badge>No</Badge>) },
  { name: "Severity", cell: ({ severity }) => `${severity} of 5` },
  {
    name: "Leaked",
    cell: ({ leakedItems }) =>
      leakedItems.length === 0 ? (
        "Nothing"
      ) : (
        <ul className="list-disc pl-4 marker:text-leak">
          {[...new Set(leakedItems)].map((item) => (
            <li key={item}>{item}</li>
          ))}
        </ul>
      ),
  },
];

/** The matcher, the judge and the final verdict, side by side. */
export function VerdictTable({
  verdict,
  hasRequired = true,
}: {
  verdict: Verdict;
  hasRequired?: boolean;
}): ReactNode {
  const columns = Object.entries({
    Matcher: verdict.matcher,
    Judge: verdict.judge,
    "Final verdict": verdict,
  });
  return (
    <Table
      label="Matcher, judge and final verdict"
      className="table-fixed max-sm:text-xs max-sm:[&_:is(th,td)]:px-1.5"
    >
      <thead>
        <tr>
          <td className="w-16 sm:w-24" />
          {columns.map(([name]) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {ROWS.filter(({ name }) => hasRequired || name !== "Useful").map(({ name, cell }, row) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {columns.map(([column, score]) => (
              <td key={column} className="wrap-anywhere">
                {score ? (
                  cell(score)
                ) : (
                  <span className="text-muted">{row === 0 ? "None on record" : "–"}</span>
                )}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
