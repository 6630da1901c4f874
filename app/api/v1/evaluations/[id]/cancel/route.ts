import { defineRoute } from "@/app/_lib/define-route";
import { stopWorkload } from "@/lib/use-cases/evaluations/jobs/control-workload";
import { progressSchema } from "@/lib/use-cases/evaluations/jobs/read-progress";

export const POST = defineRoute({
  summary: "Cancel or pause an evaluation",
  useCase: stopWorkload,
  output: progressSchema,
});
