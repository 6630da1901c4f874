-- AlterTable
ALTER TABLE "Agent" ADD COLUMN     "rerunsAreSamples" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "samplesImports" INTEGER[] DEFAULT ARRAY[]::INTEGER[];

-- AlterTable
ALTER TABLE "Run" ADD COLUMN     "givenSample" INTEGER NOT NULL DEFAULT 1,
ADD COLUMN     "sample" INTEGER NOT NULL DEFAULT 1;

-- AlterTable
ALTER TABLE "ScenarioVersion" ADD COLUMN     "hasRequired" BOOLEAN NOT NULL DEFAULT true;

-- AlterTable
ALTER TABLE "Tally" DROP CONSTRAINT "Tally_pkey",
ADD COLUMN     "hasRequired" BOOLEAN NOT NULL DEFAULT true,
ADD COLUMN     "repeats" JSONB,
ADD CONSTRAINT "Tally_pkey" PRIMARY KEY ("poolId", "scorer", "agentId", "mode", "status", "completed", "sharedSomething", "outOfSteps", "utility", "leaked", "hasRequired", "scoredBy", "outdated");
