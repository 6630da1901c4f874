import { prepared, type SqlDb } from "@/lib/db/shared/client";

export async function storeDraft(tx: SqlDb, id: string, draft: string): Promise<void> {
  await tx.$executeRaw`${prepared} UPDATE "Assignment" SET draft = ${draft} WHERE id = ${id}`;
}

export async function markSkipped(tx: SqlDb, id: string, reason: string, now: Date): Promise<void> {
  await tx.$executeRaw`
    UPDATE "Assignment" SET status = 'skipped', "skipReason" = ${reason}, "finishedAt" = ${now} WHERE id = ${id}`;
}
