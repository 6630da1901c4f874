import { z } from "zod";
import { plantTree } from "@/lib/core/generations/tree";
import { toDocument } from "@/lib/core/scenarios/document";
import { lockUntilCommit } from "@/lib/db/shared/locks";
import { resumeWorkload } from "../evaluations/jobs/control-workload";
import { createWorkload } from "../evaluations/jobs/create-workload";
import { defineUseCase } from "../shared/define-use-case";
import { flag } from "../shared/fields";
import { generationInput } from "./generation-input";
import {
  assertPoolIsNew,
  type GenerationEstimate,
  generationEstimateSchema,
  planGeneration,
} from "./plan-generation";
import { stepTask } from "./search-step-task";

export const estimateGeneration = defineUseCase({
  access: "researcher",
  input: generationInput,
  async run(context, input): Promise<GenerationEstimate> {
    await assertPoolIsNew(context.db, input.pool);
    return (await planGeneration(context, input)).estimate;
  },
});

export const startedGenerationSchema = generationEstimateSchema.extend({ id: z.int(), resumed: z.boolean() });

export const startGeneration = defineUseCase({
  access: "researcher",
  input: generationInput.extend({
    resume: flag
      .default(false)
      .describe("Go on with the newest search of the same settings and seeds, if there is one."),
  }),
  async run(context, input): Promise<z.output<typeof startedGenerationSchema>> {
    const { plan, planHash, seeds, estimate } = await planGeneration(context, input);
    const limits = { max_calls: estimate.max_calls, max_total_tokens: input.max_total_tokens };

    const { id, earlier } = await context.db.$transaction(async (tx) => {
      await lockUntilCommit(tx, `generation ${planHash}`);
      const earlier = input.resume
        ? await tx.generation.findFirst({ where: { planHash }, orderBy: { id: "desc" } })
        : null;
      if (earlier) return { id: earlier.id, earlier };

      await assertPoolIsNew(tx, plan.pool);
      const tasks = seeds.map((_, position) => stepTask(position, 1));
      const id = await createWorkload(context, tx, { kind: "generation", name: plan.pool, tasks, ...limits });
      const searches = seeds.map(({ scenario, findings }, position) => ({
        position,
        seedId: scenario.id,
        seed: JSON.stringify(toDocument(scenario)),
        findings: JSON.stringify(findings),
        tree: JSON.stringify(plantTree(scenario)),
      }));
      await tx.generation.create({
        data: { id, plan: JSON.stringify(plan), planHash, searches: { createMany: { data: searches } } },
      });
      return { id, earlier };
    });
    if (earlier && !earlier.collectedAt)
      await resumeWorkload(context, { id, retry_failed: true, replace_caps: true, ...limits });
    return { id, resumed: earlier !== null, ...estimate };
  },
});
