import type { Agent } from "@/lib/core/runs/agent";
import { AppError } from "@/lib/core/shared/errors";
import { readAgents } from "@/lib/db/runs/agents";
import type { Db } from "@/lib/db/shared/client";

export async function requireAgent(db: Db, rowId: string): Promise<Agent> {
  const [agent] = await readAgents(db, { rowId });
  if (!agent) throw new AppError("not_found", `There is no agent with the row id "${rowId}".`);
  return agent;
}
