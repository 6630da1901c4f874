"use server";

import { defineAction } from "@/app/_lib/define-action";
import type { Action } from "@/components/shared/ui/action";
import { type Admission, joinCrowd, resumeParticipation } from "@/lib/use-cases/campaigns/crowd/join";
import { keepKey } from "./key-cookie";

function keepingKey(admit: Action<Admission>): Action {
  return async (input) => {
    const outcome = await admit(input);
    if (outcome.ok) await keepKey(outcome.result);
    return outcome;
  };
}

// Setting a cookie draws the page again.
export const joinCrowdAction = keepingKey(defineAction(joinCrowd, { refresh: false }));
export const resumeParticipationAction = keepingKey(defineAction(resumeParticipation, { refresh: false }));
