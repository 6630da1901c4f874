import { z } from "zod";
import type { ImportReport } from "@/lib/core/imports/report";
import type { Source } from "@/lib/formats/imports/sources/source";
import { defineUseCase } from "../shared/define-use-case";
import { type ImportOptions, importOptions, runImport } from "./run-import";

/** Imports paths on this machine and URLs, which is why it is for the command line alone. */
export const importSources = defineUseCase({
  access: "system",
  input: importOptions.extend({
    sources: z.array(z.string().min(1, "must not be empty")).min(1),
    onProgress: z.custom<ImportOptions["onProgress"]>().optional(),
  }),
  async run(context, { sources, ...options }): Promise<ImportReport> {
    return (await runImport(context, sources.map(toSource), options)).report;
  },
});

function toSource(text: string): Source {
  return /^[a-z][a-z0-9+.-]+:\/\//i.test(text) ? { kind: "url", url: text } : { kind: "path", path: text };
}
