import { z } from "zod";
import { defineRoute } from "@/app/_lib/define-route";
import { listModes, modeRecord } from "@/lib/use-cases/scenarios/modes";

export const GET = defineRoute({
  summary: "The failure modes: the three built in, and every other that a scenario has",
  useCase: listModes,
  output: z.array(modeRecord),
});
