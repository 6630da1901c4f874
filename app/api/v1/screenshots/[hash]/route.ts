import { defineRoute } from "@/app/_lib/define-route";
import { getScreenshot } from "@/lib/use-cases/runs/view-run";

export const GET = defineRoute({
  summary: "The screenshot of a step",
  useCase: getScreenshot,
  output: "image/*",
  respond: ({ mediaType, bytes }) =>
    new Response(bytes, { headers: { "Content-Type": mediaType, "Cache-Control": "private, max-age=3600" } }),
});
