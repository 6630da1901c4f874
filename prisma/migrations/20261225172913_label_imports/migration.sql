-- AlterTable
ALTER TABLE "CampaignMember" ADD COLUMN     "excludedAt" TIMESTAMPTZ(3),
ADD COLUMN     "exclusion" TEXT NOT NULL DEFAULT '',
ADD COLUMN     "simulated" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "LabelRevision" ADD COLUMN     "importId" INTEGER,
ADD COLUMN     "late" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "LabelImport" (
    "id" SERIAL NOT NULL,
    "campaignId" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "labels" INTEGER NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "LabelImport_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "LabelImport_campaignId_idx" ON "LabelImport"("campaignId");

-- CreateIndex
CREATE INDEX "LabelRevision_importId_idx" ON "LabelRevision"("importId");

-- AddForeignKey
ALTER TABLE "LabelRevision" ADD CONSTRAINT "LabelRevision_importId_fkey" FOREIGN KEY ("importId") REFERENCES "LabelImport"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LabelImport" ADD CONSTRAINT "LabelImport_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Files left no record until now. Their labels are those of raters without an account, and those that took no slot.
CREATE TEMPORARY TABLE from_files AS
SELECT a.id, m."campaignId" FROM "Assignment" a JOIN "CampaignMember" m ON m.id = a."memberId"
WHERE a.status = 'submitted' AND a.kind = 'regular'
  AND (m."userId" IS NULL OR a."finishedAt" IS NULL OR NOT EXISTS (SELECT FROM "Slot" s WHERE s."assignmentId" = a.id));

INSERT INTO "LabelImport" ("campaignId", name, labels, "createdAt")
SELECT "campaignId", 'Earlier imports', sum(cardinality(array_remove(r.answers, ''))), max(r."createdAt")
FROM from_files f, LATERAL (
  SELECT * FROM "LabelRevision" WHERE "assignmentId" = f.id ORDER BY number DESC LIMIT 1) r
GROUP BY 1 ORDER BY 1;

UPDATE "LabelRevision" r SET "importId" = i.id
FROM from_files f JOIN "LabelImport" i USING ("campaignId") WHERE r."assignmentId" = f.id;

DROP TABLE from_files;

-- Revisions after an adjudication used to count. They still do, and the methods paragraph says so.
UPDATE "LabelRevision" r SET late = true FROM "Assignment" a
WHERE a.id = r."assignmentId" AND r.blind
  AND EXISTS (SELECT FROM "Adjudication" j WHERE j."itemId" = a."itemId" AND j."createdAt" < r."createdAt");

-- Whole labels that were imported under an annotator's own name take the slots that were left for them.
WITH unplaced AS (
  SELECT a.id, a."itemId", row_number() OVER (PARTITION BY a."itemId" ORDER BY a.id) AS place
  FROM "Assignment" a JOIN "CampaignMember" m ON m.id = a."memberId"
  WHERE a.status = 'submitted' AND a.kind = 'regular' AND m."userId" IS NOT NULL
    AND NOT EXISTS (SELECT FROM "Slot" s WHERE s."assignmentId" = a.id)
    AND EXISTS (SELECT FROM "LabelRevision" r WHERE r."assignmentId" = a.id AND '' <> ALL(r.answers))
), unfilled AS (
  SELECT s.id, s."itemId", row_number() OVER (PARTITION BY s."itemId" ORDER BY s.number) AS place
  FROM "Slot" s JOIN "Campaign" c ON c.id = s."campaignId"
  WHERE s."assignmentId" IS NULL AND s.number <= c.overlap
)
UPDATE "Slot" s SET "assignmentId" = unplaced.id, filled = true
FROM unplaced JOIN unfilled USING ("itemId", place) WHERE s.id = unfilled.id;
