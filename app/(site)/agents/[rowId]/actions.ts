"use server";

import { defineAction } from "@/app/_lib/define-action";
import { updateAgent } from "@/lib/use-cases/leaderboard/agents/update-agent";

export const updateAgentAction = defineAction(updateAgent);
