import { z } from "zod";
import { WORKLOAD_STATUSES } from "@/lib/core/evaluations/jobs/workload";
import { generationStatus } from "@/lib/core/generations/status";
import { defineUseCase } from "../shared/define-use-case";
import { noInput } from "../shared/fields";

export const generationSummarySchema = z.object({
  id: z.int(),
  name: z.string(),
  status: z.enum(WORKLOAD_STATUSES),
  started_at: z.string(),
  seeds: z.int(),
  calls: z.int(),
  scenarios: z.int().nullable().describe("How many its pool holds; null until it has one."),
});
export type GenerationSummary = z.output<typeof generationSummarySchema>;

/** The newest 200. */
export const listGenerations = defineUseCase({
  access: "researcher",
  input: noInput,
  async run({ db }): Promise<GenerationSummary[]> {
    const rows = await db.generation.findMany({
      include: {
        workload: { include: { batch: true } },
        pool: { select: { _count: { select: { members: true } } } },
        _count: { select: { searches: true } },
      },
      orderBy: { id: "desc" },
      take: 200,
    });
    return rows.map(({ id, collectedAt, workload, pool, _count }) => ({
      id,
      name: workload.batch.name,
      status: generationStatus(workload.status, collectedAt !== null),
      started_at: workload.batch.createdAt.toISOString(),
      seeds: _count.searches,
      calls: workload.calls,
      scenarios: pool?._count.members ?? null,
    }));
  },
});
