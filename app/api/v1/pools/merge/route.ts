import { defineRoute } from "@/app/_lib/define-route";
import { mergePools } from "@/lib/use-cases/scenarios/pools/merge-pools";
import { createdPool } from "@/lib/use-cases/scenarios/pools/sample-pool";

export const POST = defineRoute({
  summary: "Make a pool with every scenario of several others",
  useCase: mergePools,
  output: createdPool,
});
