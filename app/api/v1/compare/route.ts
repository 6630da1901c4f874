import { defineRoute } from "@/app/_lib/define-route";
import { comparisonRecordSchema } from "@/lib/formats/leaderboard/comparison/api";
import { compareAgents } from "@/lib/use-cases/leaderboard/comparison/compare-agents";
import { respondTabulated } from "../respond-tabulated";

export const GET = defineRoute({
  summary: "Test whether two agents differ, on the scenarios that they share",
  useCase: compareAgents,
  output: comparisonRecordSchema,
  respond: respondTabulated,
});
