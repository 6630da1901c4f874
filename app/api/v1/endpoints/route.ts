import { z } from "zod";
import { defineRoute } from "@/app/_lib/define-route";
import { endpointSchema, listEndpoints } from "@/lib/use-cases/evaluations/endpoints/list-endpoints";
import { addEndpoint } from "@/lib/use-cases/evaluations/endpoints/save-endpoint";

export const GET = defineRoute({
  summary: "List model endpoints, without their keys",
  useCase: listEndpoints,
  output: z.array(endpointSchema),
});

export const POST = defineRoute({
  summary: "Add a model endpoint",
  useCase: addEndpoint,
  output: z.object({ id: z.int() }),
});
