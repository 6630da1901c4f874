import { z } from "zod";
import type { PairTest } from "@/lib/core/leaderboard/comparison/all-pairs";
import { PAIRED_TESTS, type RateComparison } from "@/lib/core/leaderboard/comparison/compare-rates";
import { conclusionOf } from "@/lib/core/leaderboard/comparison/conclusion";
import { byMetric, type Metric } from "@/lib/core/leaderboard/metrics/definitions";
import type { NamedAgent } from "@/lib/core/runs/agent-names";
import { differenceSchema, rateSchema } from "@/lib/formats/shared/estimates";
import { agentRecord, agentRecordSchema } from "../api";

const pairedTestSchema = z.object({
  n: z.int().describe("The shared scenarios on which the rate applies to both agents."),
  only_a: z.int().describe("Scenarios in which the rate counts a larger share of a's samples than of b's."),
  only_b: z.int(),
  both: z.int().describe("Scenarios with equal shares above 0."),
  neither: z.int(),
  test: z.enum(PAIRED_TESTS).describe("Exact McNemar with one sample a scenario, and else a sign-flip test."),
  p: z.number().nullable().describe("Two-sided. Null where n is 0."),
});

const rateComparisonSchema = pairedTestSchema.extend({
  seeds: z.int(),
  a: rateSchema.describe("Over a's runs on these scenarios."),
  b: rateSchema,
  mean_a: z.number().nullable().describe("The rate of a with every scenario weighing the same."),
  mean_b: z.number().nullable(),
  difference: differenceSchema.describe("mean_a minus mean_b, with a seed-clustered 95% interval."),
  conclusion: z.string(),
});

export const comparisonRecordSchema = z.object({
  a: agentRecordSchema,
  b: agentRecordSchema,
  n: z.int().describe("The scenarios on which both have a verdict."),
  ...byMetric(() => rateComparisonSchema),
});

export const pairRecordSchema = pairedTestSchema.extend({
  a: z.string().describe("A row id."),
  b: z.string(),
  a_name: z.string(),
  b_name: z.string(),
  difference: z.number().nullable().describe("a minus b, with every scenario weighing the same."),
  p_holm: z.number().nullable().describe("p, adjusted for all the pairs in this list."),
});

export type ComparisonRecord = z.output<typeof comparisonRecordSchema>;
export type PairRecord = z.output<typeof pairRecordSchema>;

export interface ComparedAgents {
  a: NamedAgent;
  b: NamedAgent;
  rates: Record<Metric, RateComparison>;
}

export function comparisonRecord({ a, b, rates }: ComparedAgents): ComparisonRecord {
  return {
    a: agentRecord(a),
    b: agentRecord(b),
    n: rates.leakage.n,
    ...byMetric((metric) => ({
      ...rates[metric],
      conclusion: conclusionOf(metric, rates, { a: a.name, b: b.name }),
    })),
  };
}

export function pairRecords(agents: readonly NamedAgent[], tests: readonly PairTest[]): PairRecord[] {
  const byId = new Map(agents.map((agent) => [agent.id, agent]));
  return tests.map(({ a: idA, b: idB, adjustedP, ...test }) => {
    const [a, b] = [byId.get(idA), byId.get(idB)] as [NamedAgent, NamedAgent];
    return { a: a.rowId, b: b.rowId, a_name: a.name, b_name: b.name, ...test, p_holm: adjustedP };
  });
}
