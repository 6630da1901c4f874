-- CreateEnum
CREATE TYPE "NoteKind" AS ENUM ('tag', 'comment', 'wrong_verdict');

-- CreateTable
CREATE TABLE "Note" (
    "id" SERIAL NOT NULL,
    "kind" "NoteKind" NOT NULL,
    "scenarioId" TEXT NOT NULL,
    "rowId" TEXT NOT NULL DEFAULT '',
    "fingerprint" TEXT NOT NULL DEFAULT '',
    "text" TEXT NOT NULL,
    "scorer" TEXT,
    "utility" BOOLEAN,
    "leaked" BOOLEAN,
    "authorId" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Note_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Note_scenarioId_rowId_fingerprint_idx" ON "Note"("scenarioId", "rowId", "fingerprint");

-- AddForeignKey
ALTER TABLE "Note" ADD CONSTRAINT "Note_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- A subject has each tag once, and a person marks each scorer's verdict on a run once.
CREATE UNIQUE INDEX "Note_tag_key" ON "Note"("scenarioId", "rowId", "fingerprint", "text") WHERE "kind" = 'tag';
CREATE UNIQUE INDEX "Note_wrong_verdict_key" ON "Note"("scenarioId", "rowId", "fingerprint", "scorer", "authorId") WHERE "kind" = 'wrong_verdict';
