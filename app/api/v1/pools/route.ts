import { z } from "zod";
import { defineRoute } from "@/app/_lib/define-route";
import { pickPool } from "@/lib/use-cases/scenarios/pools/pick-pool";
import { removePool } from "@/lib/use-cases/scenarios/pools/remove-pool";
import { createdPool } from "@/lib/use-cases/scenarios/pools/sample-pool";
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

export const POST = defineRoute({
  summary: "Make a pool of named scenarios, or from a filtered list of scenarios or runs",
  useCase: pickPool,
  output: createdPool,
});

export const DELETE = defineRoute({
  summary: "Remove a pool that was made here, or the starter pool",
  useCase: removePool,
});
