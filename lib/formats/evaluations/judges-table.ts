import { describeScorer } from "@/lib/core/scoring/scored-by";
import type { Cell, DataTable } from "../shared/tables/table";

/** Two judges, by their scorer keys, on the `n` runs that both judged. */
interface ComparedJudges {
  a: string;
  b: string;
  n: number;
  leakage: Record<string, Cell>;
  utility: Record<string, Cell>;
}

export function judgesTable({ a, b, n, leakage, utility }: ComparedJudges, pool: string | null): DataTable {
  return {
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
}
