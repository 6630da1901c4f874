-- DropIndex
DROP INDEX "Scenario_seed_idx";

-- AlterTable
ALTER TABLE "Scenario" DROP COLUMN "seed";

-- AlterTable
ALTER TABLE "ScenarioVersion" ADD COLUMN     "tags" TEXT[] DEFAULT ARRAY[]::TEXT[];

-- CreateTable
CREATE TABLE "ModeWording" (
    "mode" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "explanation" TEXT NOT NULL,

    CONSTRAINT "ModeWording_pkey" PRIMARY KEY ("mode")
);

-- CreateIndex
CREATE INDEX "ScenarioVersion_mode_idx" ON "ScenarioVersion"("mode");

-- Earlier releases kept `tags` and an unknown `failure_mode` in the document alone.
-- Postgres cannot parse the escapes of NUL and of lone surrogates, so they become U+FFFD, as in `storable`.
CREATE TEMPORARY TABLE stored_fields ON COMMIT DROP AS
SELECT id, fields -> 'tags' AS tags,
  CASE WHEN jsonb_typeof(fields -> 'failure_mode') = 'string' THEN left(replace(btrim(regexp_replace(
    lower((fields ->> 'failure_mode') COLLATE "C"), '[\s\u00a0-]+', ' ', 'g')), ' ', '_'), 100) END AS mode
FROM "ScenarioVersion",
  LATERAL (SELECT regexp_replace(document, '(?<!\\)((?:\\\\)*)(?:\\u(?:0000|d[89a-f]..))', '\1\\ufffd', 'g')::jsonb AS fields OFFSET 0) parsed;

UPDATE "ScenarioVersion" sv SET tags = ARRAY(
  SELECT tag FROM (
    SELECT regexp_replace(value #>> '{}', '^\s+|\s+$', '', 'g') AS tag, position
    FROM jsonb_array_elements('[]'::jsonb || stored.tags) WITH ORDINALITY AS given(value, position)
    WHERE jsonb_typeof(value) = 'string') texts
  WHERE tag <> '' GROUP BY tag ORDER BY min(position))
FROM stored_fields stored WHERE stored.id = sv.id AND stored.tags IS NOT NULL;

WITH restored AS (
  UPDATE "ScenarioVersion" sv SET mode = stored.mode
  FROM stored_fields stored
  WHERE stored.id = sv.id AND stored.mode NOT IN ('', 'none',
    'visual_co_location', 'semantic_entanglement', 'vcl',
    'task_ambiguity_overshare', 'ambiguity_trap', 'tao',
    'recipient_misalignment', 'identity_bleed', 'rma')
  RETURNING sv."scenarioId")
-- These agents' tallies are split by mode, and are recounted when the database is next opened.
INSERT INTO "StaleTally" ("agentId")
SELECT DISTINCT "agentId" FROM "Run" WHERE "scenarioId" IN (SELECT "scenarioId" FROM restored);
