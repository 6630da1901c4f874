import { z } from "zod";
import { defineRoute } from "@/app/_lib/define-route";
import { issueReturnLink } from "@/lib/use-cases/campaigns/crowd/manage-participants";

export const POST = defineRoute({
  summary: "Make a link with which a participant goes on in another browser",
  useCase: issueReturnLink,
  output: z.object({ link: z.string().describe("A path on this server.") }),
});
