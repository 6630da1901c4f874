import { stat } from "node:fs/promises";
import { z } from "zod";
import { AppError } from "@/lib/core/shared/errors";
import { withConnection } from "@/lib/db/shared/with-connection";
import { dumpTables, openSnapshot } from "@/lib/db/system/backup/dump";
import { readManifest, writeBackup } from "@/lib/formats/system/backup/backup-file";
import { audit } from "@/lib/use-cases/shared/audit";
import { defineUseCase } from "@/lib/use-cases/shared/define-use-case";
import { type BackupSummary, summaryOf } from "./summary";

/** Writes one consistent snapshot to a file. It replaces an earlier backup of that name, and no other file. */
export const backUp = defineUseCase({
  access: "system",
  input: z.object({ file: z.string().min(1) }),
  async run(context, { file }): Promise<BackupSummary> {
    const existing = await stat(file).catch(() => null);
    if (existing && existing.size > 0 && !(await readManifest(file).catch(() => null))) {
      throw new AppError("conflict", `${file} exists and is not a Leakboard backup. Choose another name.`);
    }
    const manifest = await withConnection(context.databaseUrl, async (client) => {
      const snapshot = await openSnapshot(client, context.now());
      await writeBackup(file, snapshot, dumpTables(client, snapshot));
      return snapshot;
    });
    await audit(context, context.db, "backup.made", file);
    return summaryOf(file, manifest);
  },
});
