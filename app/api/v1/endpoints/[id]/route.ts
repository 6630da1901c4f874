import { z } from "zod";
import { defineRoute } from "@/app/_lib/define-route";
import { changeEndpoint, deleteEndpoint } from "@/lib/use-cases/evaluations/endpoints/save-endpoint";

export const PUT = defineRoute({
  summary: "Change a model endpoint",
  useCase: changeEndpoint,
  output: z.object({ id: z.int() }),
});

export const DELETE = defineRoute({ summary: "Delete a model endpoint", useCase: deleteEndpoint });
