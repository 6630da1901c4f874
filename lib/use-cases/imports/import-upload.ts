import { z } from "zod";
import type { Bytes } from "@/lib/formats/shared/text/peek";
import { defineUseCase } from "../shared/define-use-case";
import { importOptions, type PendingImport, pendingImport } from "./run-import";

export const importUpload = defineUseCase({
  access: "researcher",
  input: importOptions.extend({
    name: z
      .string()
      .min(1)
      .max(1000)
      .default("upload")
      .describe("The file's name, which can carry its run id or name its pool. It may include folders."),
    bytes: z.custom<Bytes>((value) => value instanceof Object && Symbol.asyncIterator in value),
  }),
  run: async (context, { name, bytes, ...options }): Promise<PendingImport> =>
    pendingImport(context, { kind: "stream", name, bytes }, options),
});
