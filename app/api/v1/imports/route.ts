import { z } from "zod";
import { defineRoute } from "@/app/_lib/define-route";
import { importEntrySchema, importReportSchema } from "@/lib/core/imports/report";
import { AppError, messageOf } from "@/lib/core/shared/errors";
import { checkTransferSize } from "@/lib/formats/imports/sources/transfer";
import { listImports } from "@/lib/use-cases/imports/list-imports";
import { importUpload } from "@/lib/use-cases/imports/start-import";
import { respondToImport } from "./respond";

export const GET = defineRoute({
  summary: "List imports with their reports, newest first",
  useCase: listImports,
  output: z.object({ items: z.array(importEntrySchema), next_cursor: z.string().nullable() }),
});

export const POST = defineRoute({
  summary: "Import one file or archive, sent as the body",
  useCase: importUpload,
  upload: "bytes",
  output: importReportSchema,
  respond(start, request) {
    if (request.headers.get("content-type")?.startsWith("multipart/")) {
      throw new AppError(
        "invalid_input",
        "Send the file itself as the body (curl --data-binary @FILE), not a form.",
      );
    }
    try {
      checkTransferSize(Number(request.headers.get("content-length") ?? 0));
    } catch (error) {
      throw new AppError("too_large", `The upload ${messageOf(error)}.`);
    }
    return respondToImport(start, request);
  },
});
