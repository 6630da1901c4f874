"use server";

import { defineAction } from "@/app/_lib/define-action";
import { scenarioHref } from "@/components/shared/links";
import { createScenario } from "@/lib/use-cases/scenarios/editing/create-scenario";

export const createScenarioAction = defineAction(createScenario, {
  redirectTo: ({ scenario_id: id, pools: [pool] }) => scenarioHref(id, { pool }),
});
