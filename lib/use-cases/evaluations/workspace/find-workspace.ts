import { z } from "zod";
import { applyChange, type Change } from "@/lib/core/evaluations/workspace/changes";
import type { Apps } from "@/lib/core/scenarios/apps/apps";
import { readApps } from "@/lib/core/scenarios/apps/read-apps";
import type { Scenario } from "@/lib/core/scenarios/scenario";
import { AppError } from "@/lib/core/shared/errors";
import { storedScenario } from "@/lib/db/scenarios/read-versions";
import type { Db } from "@/lib/db/shared/client";
import { fromStored } from "@/lib/db/shared/stored-json";
import { hashToken } from "@/lib/use-cases/accounts/secrets";

const LIFETIME_MS = 24 * 60 * 60 * 1000;

export const workspaceToken = z.object({ token: z.string().max(200) });

export interface StoredWorkspace {
  tokenHash: string;
  scenario: Scenario;
  version: number;
  changes: Change[];
  apps: Apps;
}

/** Workspaces that were opened before this have expired. */
export function oldestAlive(now: Date): Date {
  return new Date(now.getTime() - LIFETIME_MS);
}

/** The token is the only key, and it works only while whoever opened the workspace could open another. */
export async function findWorkspace(db: Db, token: string, now: Date): Promise<StoredWorkspace> {
  const row = await db.workspace.findUnique({
    where: {
      tokenHash: hashToken(token),
      createdAt: { gte: oldestAlive(now) },
      user: { disabledAt: null, role: { in: ["admin", "researcher"] } },
    },
    include: { version: { select: { document: true, number: true } } },
  });
  if (!row)
    throw new AppError(
      "not_found",
      "This workspace does not exist, or has expired. Open a new one with “Try it yourself”.",
    );
  const scenario = storedScenario(row.version.document);
  const changes = fromStored.workspaceChanges(row.changes);
  const apps = changes.reduce(applyChange, readApps(scenario.state));
  return { tokenHash: row.tokenHash, scenario, version: row.version.number, changes, apps };
}
