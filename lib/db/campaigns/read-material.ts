import type { Material } from "@/lib/core/campaigns/annotating/assignment";
import { materialFor } from "@/lib/core/campaigns/material";
import type { Task } from "@/lib/core/campaigns/tasks";
import type { ModeWording } from "@/lib/core/scenarios/modes";
import { storedScenario } from "../scenarios/read-versions";
import { prepared, type SqlDb } from "../shared/client";
import { fromStored } from "../shared/stored-json";

interface Row {
  task: Task;
  document: string;
  output: string | null;
  wording: ModeWording | null;
}

/** What an item shows. By default that is only what an annotator may see. */
export async function readMaterial(db: SqlDb, itemId: number, select = materialFor): Promise<Material> {
  const [{ task, document, output, wording }] = await db.$queryRaw<[Row]>`${prepared}
    SELECT c.task, v.document, p.output,
      (SELECT json_build_object('name', name, 'explanation', explanation) FROM "ModeWording" WHERE mode = v.mode) AS wording
    FROM "CampaignItem" i
    JOIN "Campaign" c ON c.id = i."campaignId"
    JOIN "ScenarioVersion" v ON v.id = i."versionId"
    LEFT JOIN "RunPayload" p ON p."runId" = i."runId"
    WHERE i.id = ${itemId}`;
  const material = select(task, storedScenario(document), fromStored.runOutput(output));
  if (material.lists && wording) material.lists.mode_wording = wording;
  return material;
}
