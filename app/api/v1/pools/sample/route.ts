import { defineRoute } from "@/app/_lib/define-route";
import { createdPool, samplePool } from "@/lib/use-cases/scenarios/pools/sample-pool";

export const POST = defineRoute({
  summary: "Make a pool from a seeded sample of another, stratified by mode",
  useCase: samplePool,
  output: createdPool,
});
