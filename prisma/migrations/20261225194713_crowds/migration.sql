-- CreateEnum
CREATE TYPE "ParticipantStatus" AS ENUM ('working', 'completed', 'screened_out', 'withdrawn');

-- CreateTable
CREATE TABLE "Crowd" (
    "campaignId" INTEGER NOT NULL,
    "token" TEXT,
    "cap" INTEGER NOT NULL,
    "joined" INTEGER NOT NULL DEFAULT 0,
    "erased" INTEGER NOT NULL DEFAULT 0,
    "idParameter" TEXT,
    "quota" INTEGER,
    "consentVersion" INTEGER NOT NULL,
    "survey" TEXT NOT NULL DEFAULT '[]',
    "completionCode" TEXT NOT NULL,
    "screenOutCode" TEXT NOT NULL,
    "declineCode" TEXT,
    "redirect" TEXT,
    "goldThreshold" INTEGER,
    "goldMinimum" INTEGER NOT NULL,

    CONSTRAINT "Crowd_pkey" PRIMARY KEY ("campaignId")
);

-- CreateTable
CREATE TABLE "Consent" (
    "campaignId" INTEGER NOT NULL,
    "version" INTEGER NOT NULL,
    "text" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Consent_pkey" PRIMARY KEY ("campaignId","version")
);

-- CreateTable
CREATE TABLE "Participant" (
    "memberId" INTEGER NOT NULL,
    "campaignId" INTEGER NOT NULL,
    "status" "ParticipantStatus" NOT NULL DEFAULT 'working',
    "platformId" TEXT,
    "studyId" TEXT,
    "sessionId" TEXT,
    "keyHash" TEXT NOT NULL,
    "returnHash" TEXT,
    "movedAt" TIMESTAMPTZ(3),
    "consentVersion" INTEGER NOT NULL,
    "consentedAt" TIMESTAMPTZ(3) NOT NULL,
    "survey" TEXT,
    "screenedBelow" INTEGER,
    "endedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Participant_pkey" PRIMARY KEY ("memberId")
);

-- CreateIndex
CREATE UNIQUE INDEX "Participant_keyHash_key" ON "Participant"("keyHash");

-- CreateIndex
CREATE UNIQUE INDEX "Participant_campaignId_platformId_key" ON "Participant"("campaignId", "platformId");

-- AddForeignKey
ALTER TABLE "Crowd" ADD CONSTRAINT "Crowd_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Consent" ADD CONSTRAINT "Consent_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Crowd"("campaignId") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Participant" ADD CONSTRAINT "Participant_memberId_fkey" FOREIGN KEY ("memberId") REFERENCES "CampaignMember"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Participant" ADD CONSTRAINT "Participant_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Crowd"("campaignId") ON DELETE CASCADE ON UPDATE CASCADE;
