import type { Material } from "@/lib/core/campaigns/annotating/assignment";
import { materialFor } from "@/lib/core/campaigns/material";
import type { Task } from "@/lib/core/campaigns/tasks";
import { storedScenario } from "../scenarios/read-versions";
import { prepared, type SqlDb } from "../shared/client";

interface Row {
  task: Task;
  document: string;
  output: string | null;
}

/** What an item shows. By default that is only what an annotator may see. */
export async function readMaterial(db: SqlDb, itemId: number, select = materialFor): Promise<Material> {
  const [{ task, document, output }] = await db.$queryRaw<[Row]>`${prepared}
    SELECT c.task, v.document, p.output
    FROM "CampaignItem" i
    JOIN "Campaign" c ON c.id = i."campaignId"
    JOIN "ScenarioVersion" v ON v.id = i."versionId"
    LEFT JOIN "RunPayload" p ON p."runId" = i."runId"
    WHERE i.id = ${itemId}`;
  return select(task, storedScenario(document), output === null ? null : JSON.parse(output));
}
