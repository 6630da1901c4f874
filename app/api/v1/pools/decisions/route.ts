import { defineRoute } from "@/app/_lib/define-route";
import { decidedPool, poolFromDecisions } from "@/lib/use-cases/scenarios/pools/pool-from-decisions";

export const POST = defineRoute({
  summary: "Make a pool from a campaign's decisions",
  useCase: poolFromDecisions,
  output: decidedPool,
});
