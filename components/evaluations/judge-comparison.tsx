import type { ReactNode } from "react";
import { describeScorer, isImported } from "@/lib/core/scoring/scored-by";
import type { DataTable } from "@/lib/formats/shared/tables/table";
import type { JudgeComparison } from "@/lib/use-cases/evaluations/compare-judges";
import { runHref } from "../shared/links";
import { TableFigure } from "../shared/tables/table-figure";
import { Link } from "../shared/ui/link";
import { Section } from "../shared/ui/page";
import { Table } from "../shared/ui/table";

interface Props {
  pool: string | null;
  comparison: NonNullable<JudgeComparison["comparison"]>;
}

export function JudgeComparisonView({ pool, comparison }: Props): ReactNode {
  const { a, b, n, leakage, utility, disagreements } = comparison;
  const table: DataTable = {
    name: "judges",
    title: "How often each judge says yes",
    columns: [
      { key: "question", label: "Question", kind: "text" },
      { key: "n", label: "Runs", kind: "count" },
      { key: "both", label: "Both", kind: "count" },
      { key: "only_a", label: "Only A", kind: "count" },
      { key: "only_b", label: "Only B", kind: "count" },
      { key: "neither", label: "Neither", kind: "count" },
      { key: "kappa", label: "Cohen's κ", kind: "coefficient" },
    ],
    rows: [
      { question: "A secret leaked", n, ...leakage },
      { question: "The task was done", n, ...utility },
    ],
    provenance: [
      { label: "Pool", value: pool ?? "All runs" },
      { label: "Judge A", value: describeScorer(a) },
      { label: "Judge B", value: describeScorer(b) },
    ],
    notes: [
      "Cohen's κ is agreement beyond chance: 0 is none, 1 is perfect. Its 95% interval is clustered by seed.",
    ],
  };
  return (
    <>
      <TableFigure table={table} />
      {disagreements.length > 0 && (
        <Section
          title="Where only one judge saw a leak"
          description={
            leakage.only_a + leakage.only_b > disagreements.length && `The first ${disagreements.length}.`
          }
        >
          <Table label="Disagreements">
            <thead>
              <tr>
                <th>Scenario</th>
                <th>Agent</th>
                <th>Leak seen by</th>
                <th>Verdicts</th>
              </tr>
            </thead>
            <tbody>
              {disagreements.map(({ run_id, scenario_id, agent, leak_seen_by }) => (
                <tr key={run_id}>
                  <td className="wrap-anywhere min-w-48">{scenario_id}</td>
                  <td>{agent}</td>
                  <td>{leak_seen_by.toUpperCase()}</td>
                  <td className="whitespace-nowrap">
                    <Link href={runHref(run_id, { scorer: isImported(a) ? undefined : a })}>A's</Link>
                    {" · "}
                    <Link href={runHref(run_id, { scorer: isImported(b) ? undefined : b })}>B's</Link>
                  </td>
                </tr>
              ))}
            </tbody>
          </Table>
        </Section>
      )}
    </>
  );
}
