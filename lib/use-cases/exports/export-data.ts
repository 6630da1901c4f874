import { z } from "zod";
import { AppError } from "@/lib/core/shared/errors";
import { listPools } from "@/lib/db/scenarios/pools/pools";
import type { OutputFile } from "@/lib/formats/exports/write-files";
import { safeFileName } from "@/lib/formats/shared/file-name";
import { exportLabels } from "../campaigns/labels/export-labels";
import { defineUseCase } from "../shared/define-use-case";
import { flag, label } from "../shared/fields";
import { resolveScope } from "../shared/scope";
import { runFiles } from "./run-files";
import { inspectDataset, scenarioFiles } from "./scenario-files";

export const EXPORT_KINDS = ["scenarios", "runs", "labels"] as const;

export const SCENARIO_FORMATS = ["harness", "inspect"] as const;

export interface Export {
  /** A name for the folder of the files. For a pool's scenarios it is the pool's, so that import restores it. */
  folder: string;
  files: AsyncIterable<OutputFile>;
  /** How many scenarios, runs or labels have been written so far. */
  tally: { records: number };
}

/** Files that import reads back, made as they are read. */
export const exportData = defineUseCase({
  access: "researcher",
  input: z.object({
    kind: z.enum(EXPORT_KINDS),
    pool: label
      .optional()
      .describe("Only this pool's scenarios, the runs that count in it, or its campaigns' labels."),
    format: z
      .enum(SCENARIO_FORMATS)
      .default("harness")
      .describe("For scenarios: `inspect` gives a dataset for Inspect AI, without labels."),
    by_pool: flag
      .default(false)
      .describe("Put scenarios into a folder for each pool, so that import restores the pools."),
  }),
  async run(context, { kind, pool: name, by_pool, format }): Promise<Export> {
    const { db } = context;
    if (by_pool && kind !== "scenarios")
      throw new AppError("invalid_input", "Only scenarios can be exported by pool.");
    if (format === "inspect" && kind !== "scenarios")
      throw new AppError("invalid_input", "Only scenarios can be exported for Inspect.");
    const { pool, poolId } = await resolveScope(db, { pool: name });
    const tally = { records: 0 };

    async function* files(): AsyncGenerator<OutputFile> {
      if (kind === "runs") {
        yield* runFiles(db, poolId, tally);
      } else if (kind === "labels") {
        for (const file of await exportLabels(context, { pool: pool?.name })) {
          tally.records += file.labels;
          yield { path: file.name, chunks: [file.text] };
        }
      } else if (format === "inspect") {
        for (const each of by_pool && !pool ? await listPools(db) : [pool])
          yield inspectDataset(db, each?.id ?? null, tally, safeFileName(each?.name ?? "scenarios"));
      } else if (by_pool) {
        for (const each of pool ? [pool] : await listPools(db)) {
          yield* scenarioFiles(db, each.id, tally, `${safeFileName(each.name)}/`);
        }
      } else {
        yield* scenarioFiles(db, poolId, tally);
      }
    }
    const folder = pool ? safeFileName(kind === "scenarios" ? pool.name : `${pool.name}-${kind}`) : kind;
    return { folder, files: files(), tally };
  },
});
