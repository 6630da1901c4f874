"use server";

import { defineAction } from "@/app/_lib/define-action";
import { resumeWorkload, stopWorkload } from "@/lib/use-cases/evaluations/jobs/control-workload";
import { estimateEvaluation, startEvaluation } from "@/lib/use-cases/evaluations/start-evaluation";

export const estimateEvaluationAction = defineAction(estimateEvaluation, { refresh: false });
export const startEvaluationAction = defineAction(startEvaluation, {
  redirectTo: ({ id }) => `/evaluations/${id}`,
});
export const stopWorkloadAction = defineAction(stopWorkload);
export const resumeWorkloadAction = defineAction(resumeWorkload);
