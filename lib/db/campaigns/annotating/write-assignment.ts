import { prepared, type SqlDb } from "@/lib/db/shared/client";
import type { StoredAnswer } from "./read-assignment";

export async function storeDraft(tx: SqlDb, id: string, draft: string): Promise<void> {
  await tx.$executeRaw`${prepared} UPDATE "Assignment" SET draft = ${draft} WHERE id = ${id}`;
}

export async function markSkipped(tx: SqlDb, id: string, reason: string, now: Date): Promise<void> {
  await tx.$executeRaw`
    UPDATE "Assignment" SET status = 'skipped', "skipReason" = ${reason}, "finishedAt" = ${now} WHERE id = ${id}`;
}

interface Revision extends StoredAnswer {
  number: number;
  blind: boolean;
  guidelineVersion: number;
}

/** Stores a revision, and marks its assignment as submitted if it was not. */
export async function insertRevision(
  tx: SqlDb,
  assignmentId: string,
  revision: Revision,
  now: Date,
): Promise<void> {
  const { number, blind, guidelineVersion, answers, missedSecrets, comment } = revision;
  await tx.$executeRaw`${prepared}
    WITH submitted AS (
      UPDATE "Assignment" SET status = 'submitted', "finishedAt" = ${now}, draft = NULL, "skipReason" = NULL
      WHERE id = ${assignmentId} AND status <> 'submitted'
    )
    INSERT INTO "LabelRevision" ("assignmentId", number, blind, "guidelineVersion", answers, "missedSecrets", comment,
      "createdAt")
    VALUES (${assignmentId}, ${number}, ${blind}, ${guidelineVersion}, ${answers}::text[], ${missedSecrets}::text[],
      ${comment}, ${now})`;
}
