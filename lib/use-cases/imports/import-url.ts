import { z } from "zod";
import { publicPartOf } from "@/lib/formats/imports/sources/transfer";
import { audit } from "../shared/audit";
import { defineUseCase } from "../shared/define-use-case";
import { noInput } from "../shared/fields";
import { importOptions, type PendingImport, pendingImport } from "./run-import";

/** The authors' repository, at the commit that Leakboard's readers and reference scorer were checked against. */
const PUBLIC_RELEASE = "https://github.com/UKPLab/arxiv2026-agentcibench/archive/e65c0c0.tar.gz";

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

/** The address is the operator's and not the caller's, so a researcher may fetch it. */
export const importPublicRelease = defineUseCase({
  access: "researcher",
  input: noInput,
  run: async (context): Promise<PendingImport> =>
    pendingImport(
      context,
      { kind: "url", url: process.env.LEAKBOARD_RELEASE_URL || PUBLIC_RELEASE },
      { skip_invalid: false },
    ),
});
