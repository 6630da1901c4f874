-- DropIndex
DROP INDEX "Verdict_runId_scorer_listsHash_key";

-- AlterTable
ALTER TABLE "ScenarioVersion" ADD COLUMN     "setAside" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Verdict" ADD COLUMN     "updatesOriginal" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "Restoration" (
    "id" SERIAL NOT NULL,
    "versionId" INTEGER NOT NULL,
    "replaced" INTEGER NOT NULL,
    "author" TEXT,
    "note" TEXT NOT NULL,
    "pools" TEXT[],
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Restoration_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Restoration_versionId_idx" ON "Restoration"("versionId");

-- CreateIndex
CREATE UNIQUE INDEX "Verdict_runId_scorer_listsHash_scorerVersion_key" ON "Verdict"("runId", "scorer", "listsHash", "scorerVersion");

-- AddForeignKey
ALTER TABLE "Restoration" ADD CONSTRAINT "Restoration_versionId_fkey" FOREIGN KEY ("versionId") REFERENCES "ScenarioVersion"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- A run's original verdict has at most one update for each pair of item lists.
CREATE UNIQUE INDEX "Verdict_one_update_key" ON "Verdict"("runId", "listsHash") WHERE "updatesOriginal";

-- Every verdict of `refined` so far is from its version 1. Tallies now say so, and that version can be chosen by itself.
UPDATE "Tally" SET "scoredBy" = overlay("scoredBy" placing 'refined@1' from 1 for 7)
WHERE split_part("scoredBy", '+', 1) = 'refined';

INSERT INTO "Tally"
SELECT (jsonb_populate_record(t, jsonb_build_object('scorer', overlay(scorer placing 'refined@1' from 1 for 7)))).*
FROM "Tally" t WHERE split_part(scorer, '+', 1) = 'refined';

-- Every evaluation so far used version 1 of the judge's prompt. The plan is JSON text that jsonb could refuse.
UPDATE "Evaluation" SET plan = '{"judgePromptVersion":"1",' || substr(plan, 2);
