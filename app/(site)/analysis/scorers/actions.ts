"use server";

import { defineAction } from "@/app/_lib/define-action";
import { rescoreRuns } from "@/lib/use-cases/scoring/rescore-runs";
import { rescoreScenario } from "@/lib/use-cases/scoring/rescore-scenario";

export const rescoreAction = defineAction(rescoreRuns, { refresh: false });
export const rescoreScenarioAction = defineAction(rescoreScenario);
