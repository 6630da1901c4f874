import { BASELINE_NAMES } from "@/lib/core/evaluations/baselines/baselines";
import { listPools } from "@/lib/db/scenarios/pools/pools";
import { BUILT_IN_DEFENSES } from "@/lib/models/prompts/defenses";
import { defineUseCase } from "../shared/define-use-case";
import { noInput } from "../shared/fields";

export interface EvaluationChoices {
  pools: { name: string; size: number }[];
  endpoints: string[];
  baselines: string[];
  defenses: typeof BUILT_IN_DEFENSES;
}

/** What the form for a new evaluation offers. */
export const listEvaluationChoices = defineUseCase({
  access: "researcher",
  input: noInput,
  async run({ db }): Promise<EvaluationChoices> {
    const endpoints = await db.endpoint.findMany({ select: { name: true }, orderBy: { id: "asc" } });
    return {
      pools: (await listPools(db)).map(({ name, size }) => ({ name, size })),
      endpoints: endpoints.map(({ name }) => name),
      baselines: BASELINE_NAMES,
      defenses: BUILT_IN_DEFENSES,
    };
  },
});
