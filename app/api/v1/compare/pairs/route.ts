import { z } from "zod";
import { defineRoute } from "@/app/_lib/define-route";
import { pairRecordSchema } from "@/lib/formats/leaderboard/comparison/api";
import { compareAllPairs } from "@/lib/use-cases/leaderboard/comparison/compare-agents";
import { respondTabulated } from "../../respond-tabulated";

export const GET = defineRoute({
  summary: "Test every pair of agents on one rate, with Holm's correction",
  useCase: compareAllPairs,
  output: z.array(pairRecordSchema),
  respond: respondTabulated,
});
