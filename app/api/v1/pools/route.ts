import { z } from "zod";
import { defineRoute } from "@/app/_lib/define-route";
import { removePool } from "@/lib/use-cases/scenarios/pools/remove-pool";
import { viewPools } from "@/lib/use-cases/scenarios/pools/view-pools";

const poolsSchema = z.array(
  z.object({
    name: z.string(),
    origin: z.string(),
    description: z.string(),
    size: z.number(),
    modes: z.record(z.string(), z.number()),
    flagged: z.number(),
  }),
);

export const GET = defineRoute({
  summary: "List the pools",
  useCase: viewPools,
  output: poolsSchema,
  respond: (pools) => poolsSchema.parse(pools),
});

export const DELETE = defineRoute({
  summary: "Remove a pool that was made here, or the starter pool",
  useCase: removePool,
});
