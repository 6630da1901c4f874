"use server";

import { defineAction } from "@/app/_lib/define-action";
import { rewordMode } from "@/lib/use-cases/scenarios/modes";

export const rewordModeAction = defineAction(rewordMode);
