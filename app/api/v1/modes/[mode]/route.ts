import { defineRoute } from "@/app/_lib/define-route";
import { modeRecord, rewordMode } from "@/lib/use-cases/scenarios/modes";

export const PUT = defineRoute({
  summary: "Set a failure mode's name and explanation. A field that is left out returns to its default.",
  useCase: rewordMode,
  output: modeRecord,
});
