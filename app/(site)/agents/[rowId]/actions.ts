"use server";

import { defineAction } from "@/app/_lib/define-action";
import { setSamples } from "@/lib/use-cases/leaderboard/agents/set-samples";
import { updateAgent } from "@/lib/use-cases/leaderboard/agents/update-agent";

export const setSamplesAction = defineAction(setSamples);
export const updateAgentAction = defineAction(updateAgent);
