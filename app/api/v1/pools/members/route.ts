import { defineRoute } from "@/app/_lib/define-route";
import { addToPool, changedPool, takeFromPool } from "@/lib/use-cases/scenarios/pools/pick-pool";

export const POST = defineRoute({
  summary: "Add scenarios to a pool that was picked or merged",
  useCase: addToPool,
  output: changedPool,
});

export const DELETE = defineRoute({
  summary: "Take scenarios out of a pool that was picked or merged",
  useCase: takeFromPool,
  output: changedPool,
});
