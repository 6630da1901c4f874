import type { Db } from "@/lib/db/shared/client";
import { countedRevisions } from "./read-labels";

export interface HeldLabel {
  assignmentId: string;
  itemId: number;
  memberId: number;
  /** Null for an assignment that is open or skipped. */
  answers: string[] | null;
  comment: string | null;
  missedSecrets: string[] | null;
}

/** Every assignment of these members, with the answers that count. */
export function readHeldLabels(db: Db, memberIds: number[]): Promise<HeldLabel[]> {
  return db.$queryRaw`
    SELECT a.id AS "assignmentId", a."itemId", a."memberId", r.answers, r.comment, r."missedSecrets"
    FROM "Assignment" a LEFT JOIN ${countedRevisions} r ON r."assignmentId" = a.id
    WHERE a."memberId" = ANY(${memberIds}::int[])`;
}
