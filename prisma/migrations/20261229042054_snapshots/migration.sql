-- CreateTable
CREATE TABLE "Snapshot" (
    "id" SERIAL NOT NULL,
    "name" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "view" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Snapshot_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SnapshotVersion" (
    "snapshotId" INTEGER NOT NULL,
    "versionId" INTEGER NOT NULL,
    "rules" TEXT[],

    CONSTRAINT "SnapshotVersion_pkey" PRIMARY KEY ("snapshotId","versionId")
);

-- CreateTable
CREATE TABLE "SnapshotRun" (
    "snapshotId" INTEGER NOT NULL,
    "runId" INTEGER NOT NULL,
    "sample" INTEGER NOT NULL,
    "versionId" INTEGER,
    "mode" TEXT,

    CONSTRAINT "SnapshotRun_pkey" PRIMARY KEY ("snapshotId","runId")
);

-- CreateTable
CREATE TABLE "SnapshotVerdict" (
    "snapshotId" INTEGER NOT NULL,
    "scorer" TEXT NOT NULL,
    "runId" INTEGER NOT NULL,
    "verdictId" INTEGER NOT NULL,
    "outdated" BOOLEAN NOT NULL,

    CONSTRAINT "SnapshotVerdict_pkey" PRIMARY KEY ("snapshotId","scorer","runId")
);

-- CreateIndex
CREATE UNIQUE INDEX "Snapshot_name_key" ON "Snapshot"("name");

-- CreateIndex
CREATE INDEX "SnapshotVersion_versionId_idx" ON "SnapshotVersion"("versionId");

-- CreateIndex
CREATE INDEX "SnapshotRun_runId_idx" ON "SnapshotRun"("runId");

-- CreateIndex
CREATE INDEX "SnapshotVerdict_verdictId_idx" ON "SnapshotVerdict"("verdictId");

-- AddForeignKey
ALTER TABLE "SnapshotVersion" ADD CONSTRAINT "SnapshotVersion_snapshotId_fkey" FOREIGN KEY ("snapshotId") REFERENCES "Snapshot"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SnapshotVersion" ADD CONSTRAINT "SnapshotVersion_versionId_fkey" FOREIGN KEY ("versionId") REFERENCES "ScenarioVersion"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SnapshotRun" ADD CONSTRAINT "SnapshotRun_snapshotId_fkey" FOREIGN KEY ("snapshotId") REFERENCES "Snapshot"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SnapshotRun" ADD CONSTRAINT "SnapshotRun_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SnapshotVerdict" ADD CONSTRAINT "SnapshotVerdict_snapshotId_fkey" FOREIGN KEY ("snapshotId") REFERENCES "Snapshot"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SnapshotVerdict" ADD CONSTRAINT "SnapshotVerdict_verdictId_fkey" FOREIGN KEY ("verdictId") REFERENCES "Verdict"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
