import type { AssignmentView } from "@/lib/core/campaigns/annotating/assignment";
import type { Questionnaire } from "@/lib/core/campaigns/blind-questions";
import type { ItemKind } from "@/lib/core/campaigns/campaign";
import { withDefinitions } from "@/lib/core/campaigns/item-questions";
import { prepared, type SqlDb } from "@/lib/db/shared/client";
import { fromStored } from "@/lib/db/shared/stored-json";

/** An answer as it is stored, in a revision or as a draft. */
export interface StoredAnswer {
  answers: string[];
  missedSecrets: string[];
  comment: string;
}

export interface StoredAssignment {
  id: string;
  itemId: number;
  kind: ItemKind;
  status: AssignmentView["status"];
  guidelineVersion: number;
  /** Whether its owner has seen anyone else's answers to the item. */
  exposed: boolean;
  /** Whether the item is adjudicated. */
  decided: boolean;
  /** Whether a participant answered it before they moved to the browser that they use now. */
  sealed: boolean;
  draft: StoredAnswer | null;
  latest: (StoredAnswer & { number: number; blind: boolean }) | null;
  previousId: string | null;
}

/** What an item asks and, for practice and gold, the right answers. */
export interface AskedItem extends Questionnaire {
  expected: string[];
  explanation: string;
}

interface Row extends Omit<StoredAssignment, "draft">, Omit<AskedItem, "questions"> {
  draft: string | null;
  questions: string;
  definitions: string;
}

export async function readAssignment(
  db: SqlDb,
  id: string,
): Promise<{ assignment: StoredAssignment; item: AskedItem }> {
  const [{ draft, salt, questions, definitions, expected, explanation, ...assignment }] = await db.$queryRaw<
    [Row]
  >`${prepared}
    SELECT a.id, a."itemId", a.kind, a.status, a."guidelineVersion", a.draft,
      c.salt || '/' || i.id AS salt, i.questions, c.questions AS definitions, i.expected, i.explanation,
      EXISTS (SELECT FROM "Exposure" e WHERE e."itemId" = a."itemId" AND e."userId" = m."userId") AS exposed,
      EXISTS (SELECT FROM "Adjudication" j WHERE j."itemId" = a."itemId") AS decided,
      COALESCE(a."finishedAt" <= p."movedAt", false) AS sealed,
      (SELECT to_json(r) FROM (
        SELECT number, blind, answers, "missedSecrets", comment FROM "LabelRevision"
        WHERE "assignmentId" = a.id ORDER BY number DESC LIMIT 1) r) AS latest,
      (SELECT b.id FROM "Assignment" b
        WHERE b."memberId" = a."memberId" AND b."finishedAt" < COALESCE(a."finishedAt", 'infinity')
          AND b."finishedAt" > COALESCE(p."movedAt", '-infinity')
        ORDER BY b."finishedAt" DESC LIMIT 1) AS "previousId"
    FROM "Assignment" a
    JOIN "CampaignMember" m ON m.id = a."memberId"
    LEFT JOIN "Participant" p ON p."memberId" = m.id
    JOIN "CampaignItem" i ON i.id = a."itemId"
    JOIN "Campaign" c ON c.id = i."campaignId"
    WHERE a.id = ${id}`;
  return {
    assignment: { ...assignment, draft: fromStored.assignmentDraft(draft) },
    item: {
      salt,
      questions: withDefinitions(
        fromStored.itemQuestions(questions),
        fromStored.campaignQuestions(definitions),
      ),
      expected,
      explanation,
    },
  };
}
