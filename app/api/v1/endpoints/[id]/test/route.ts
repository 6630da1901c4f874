import { defineRoute } from "@/app/_lib/define-route";
import { endpointTestSchema, testEndpoint } from "@/lib/use-cases/evaluations/endpoints/test-endpoint";

export const POST = defineRoute({
  summary: "Send one short request to a model",
  useCase: testEndpoint,
  output: endpointTestSchema,
});
