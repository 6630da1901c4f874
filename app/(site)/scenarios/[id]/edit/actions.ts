"use server";

import { defineAction } from "@/app/_lib/define-action";
import { historyHref } from "@/components/shared/links";
import { editScenario } from "@/lib/use-cases/scenarios/editing/edit-scenario";

export const editScenarioAction = defineAction(editScenario, {
  redirectTo: (edit) =>
    historyHref(edit.scenario_id, {
      from: edit.previous_version === edit.version ? undefined : edit.previous_version,
      to: edit.version,
    }),
});
