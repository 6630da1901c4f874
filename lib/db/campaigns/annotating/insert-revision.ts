import { prepared, type SqlDb } from "@/lib/db/shared/client";
import type { StoredAnswer } from "./read-assignment";

interface Revision extends StoredAnswer {
  number: number;
  blind: boolean;
  guidelineVersion: number;
}

/** Stores a revision. The first one also marks its assignment as submitted. */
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
      WHERE id = ${assignmentId} AND ${number === 1}::bool
    )
    INSERT INTO "LabelRevision" ("assignmentId", number, blind, "guidelineVersion", answers, "missedSecrets", comment,
      "createdAt")
    VALUES (${assignmentId}, ${number}, ${blind}, ${guidelineVersion}, ${answers}::text[], ${missedSecrets}::text[],
      ${comment}, ${now})`;
}
