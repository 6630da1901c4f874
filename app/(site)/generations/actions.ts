"use server";

import { defineAction } from "@/app/_lib/define-action";
import { finishGeneration, validateGeneration } from "@/lib/use-cases/generations/finish-generation";
import { estimateGeneration, startGeneration } from "@/lib/use-cases/generations/start-generation";

export const estimateGenerationAction = defineAction(estimateGeneration, { refresh: false });
export const startGenerationAction = defineAction(startGeneration, {
  redirectTo: ({ id }) => `/generations/${id}`,
});
export const finishGenerationAction = defineAction(finishGeneration);
export const validateGenerationAction = defineAction(validateGeneration, {
  redirectTo: ({ id }) => `/campaigns/${id}`,
});
