import { defineRoute } from "@/app/_lib/define-route";
import { download } from "@/app/_lib/download";
import { agreementSchema, getAgreement } from "@/lib/use-cases/agreement/get-agreement";

export const GET = defineRoute({
  summary: "Agreement coefficients for each question of a campaign",
  useCase: getAgreement,
  output: agreementSchema,
  respond: (result) =>
    "questions" in result ? result : download(result.fileName, result.mediaType, result.text),
});
