import { z } from "zod";
import { defineRoute } from "@/app/_lib/define-route";
import { leaderboardRecordSchema } from "@/lib/formats/leaderboard/api";
import { getLeaderboard } from "@/lib/use-cases/leaderboard/get-leaderboard";
import { respondTabulated } from "../respond-tabulated";

export const GET = defineRoute({
  summary: "Utility, leakage, refusal and engaged leakage for each agent",
  useCase: getLeaderboard,
  output: z.array(leaderboardRecordSchema),
  respond: respondTabulated,
});
