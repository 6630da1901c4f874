-- Imported UI runs with different `max_steps` shared a row. The row keeps its id and one budget: the usual 20 if
-- it has such runs, and else that of its first run. Each other budget gets the row that an import now gives it.
CREATE TEMPORARY TABLE parted AS
WITH budgets AS (
  SELECT r.id AS run, r."agentId" AS agent,
    substring(p.record FROM '"max_steps":"?([1-9][0-9]{0,3})[",}]')::int AS budget
  FROM "Run" r JOIN "Agent" a ON a.id = r."agentId" JOIN "RunPayload" p ON p."runId" = r.id
  WHERE a.track = 'ui' AND a.origin = 'imported' AND a.sampling IS NULL
), kept AS (
  SELECT DISTINCT ON (agent) agent, budget FROM budgets WHERE budget IS NOT NULL ORDER BY agent, budget <> 20, run
)
SELECT b.run, b.agent, s.sampling,
  -- `rowIdOf`: the hash of the configuration as a JSON list.
  left(encode(sha256(convert_to('[' || concat_ws(',', to_json(a.model), '"ui"',
    COALESCE(to_json(a."accessMode")::text, 'null'), to_json(a.defense), '"imported"',
    COALESCE(to_json(a.environment)::text, 'null'), COALESCE(to_json(a."promptVersion")::text, 'null'),
    s.sampling) || ']', 'UTF8')), 'hex'), 12) AS "rowId"
FROM budgets b JOIN kept k ON k.agent = b.agent AND k.budget <> b.budget JOIN "Agent" a ON a.id = b.agent,
  LATERAL (SELECT '{"max_steps":' || b.budget || '}' AS sampling) s;

INSERT INTO "Agent" ("rowId", model, track, "accessMode", defense, origin, environment, "promptVersion", sampling,
  "displayName", family, weights)
SELECT DISTINCT p."rowId", model, track, "accessMode", defense, origin, environment, "promptVersion", p.sampling,
  "displayName", family, weights
FROM parted p JOIN "Agent" a ON a.id = p.agent
ON CONFLICT DO NOTHING;

UPDATE "Run" r SET "agentId" = a.id FROM parted p JOIN "Agent" a USING ("rowId") WHERE r.id = p.run;

-- Their tallies are recounted when the database is next opened.
INSERT INTO "StaleTally" ("agentId")
SELECT agent FROM parted UNION SELECT a.id FROM parted JOIN "Agent" a USING ("rowId");

DROP TABLE parted;
