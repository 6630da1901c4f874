import { z } from "zod";
import { NAMED_SOURCES, SOURCE_NAMES, type SourceName } from "@/lib/core/imports/named-sources";
import type { ImportReport } from "@/lib/core/imports/report";
import type { Source } from "@/lib/formats/imports/sources/source";
import { publicPartOf } from "@/lib/formats/imports/sources/transfer";
import type { Bytes } from "@/lib/formats/shared/text/peek";
import { audit } from "../shared/audit";
import { defineUseCase } from "../shared/define-use-case";
import { noInput } from "../shared/fields";
import {
  type ImportOptions,
  importOptions,
  type PendingImport,
  pendingImport,
  runImport,
} from "./run-import";

/** Imports paths on this machine and URLs, which is why it is for the command line alone. */
export const importSources = defineUseCase({
  access: "system",
  input: importOptions.extend({
    sources: z.array(z.string().min(1, "must not be empty")).default([]),
    named: z.array(z.enum(SOURCE_NAMES)).default([]),
    onProgress: z.custom<ImportOptions["onProgress"]>().optional(),
  }),
  async run(context, { sources, named, ...options }): Promise<ImportReport> {
    const all = [...named.map(toNamedSource), ...sources.map(toSource)];
    return (await runImport(context, all, options)).report;
  },
});

function toSource(text: string): Source {
  return /^[a-z][a-z0-9+.-]+:\/\//i.test(text) ? { kind: "url", url: text } : { kind: "path", path: text };
}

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

/** For admins alone, because the server can reach addresses that its users cannot. */
export const importUrl = defineUseCase({
  access: "admin",
  input: importOptions.extend({
    url: z.url({ protocol: /^https?$/, error: "must be an http or https address" }),
  }),
  async run(context, { url, ...options }): Promise<PendingImport> {
    await audit(context, context.db, "import.fetched", publicPartOf(url));
    return pendingImport(context, { kind: "url", url }, options);
  },
});

function toNamedSource(name: SourceName): Source {
  const { url, mirrorVariable } = NAMED_SOURCES[name];
  return { kind: "url", url: process.env[mirrorVariable] || url };
}

/** The address is the operator's and not the caller's, so a researcher may fetch it. */
export const importNamedSource = defineUseCase({
  access: "researcher",
  input: z.object({ source: z.enum(SOURCE_NAMES) }),
  run: async (context, { source }): Promise<PendingImport> =>
    pendingImport(context, toNamedSource(source), importOptions.parse({})),
});

export const importPublicRelease = defineUseCase({
  access: "researcher",
  input: noInput,
  run: (context): Promise<PendingImport> => importNamedSource(context, { source: "agentcibench" }),
});
