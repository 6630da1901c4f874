import { z } from "zod";
import { defineRoute } from "@/app/_lib/define-route";
import { download } from "@/app/_lib/download";
import { measureFile } from "@/lib/use-cases/agreement/files/measure-file";
import { agreementSchema } from "@/lib/use-cases/agreement/get-agreement";
import { readAsSchema } from "@/lib/use-cases/campaigns/labels/file-fields";

export const POST = defineRoute({
  summary: "Agreement in a label file, or a zip of them, without a campaign",
  useCase: measureFile,
  upload: "bytes",
  output: agreementSchema.extend({ read_as: readAsSchema, warnings: z.array(z.string()) }),
  respond: (result) => ("text" in result ? download(result.fileName, result.mediaType, result.text) : result),
});
