import { defineUseCase } from "../shared/define-use-case";
import { generationInput } from "./generation-input";
import { assertPoolIsNew, type GenerationEstimate, planGeneration } from "./plan-generation";

export const estimateGeneration = defineUseCase({
  access: "researcher",
  input: generationInput,
  async run(context, input): Promise<GenerationEstimate> {
    await assertPoolIsNew(context.db, input.pool);
    return (await planGeneration(context, input)).estimate;
  },
});
