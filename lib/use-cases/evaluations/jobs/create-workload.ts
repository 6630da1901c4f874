import { z } from "zod";
import { insertTasks, type NewTask } from "@/lib/db/evaluations/jobs/tasks";
import type { Db } from "@/lib/db/shared/client";
import { authorIdOf, type Context } from "@/lib/use-cases/shared/context";
import { integer } from "@/lib/use-cases/shared/fields";

const cap = integer.min(1).optional();

export const caps = z.object({
  max_calls: cap.describe("Stop after this many requests, retries included."),
  max_total_tokens: cap.describe("Start no request once this many tokens are used."),
});

interface NewWorkload extends z.output<typeof caps> {
  kind: "evaluation" | "generation";
  name: string;
  tasks: NewTask[];
}

/** Makes a batch with its work, which any worker then picks up. The batch and the workload share the id. */
export async function createWorkload(context: Context, tx: Db, work: NewWorkload): Promise<number> {
  const { id } = await tx.batch.create({
    data: { kind: work.kind, name: work.name, authorId: authorIdOf(context) },
  });
  await tx.workload.create({ data: { id, maxCalls: work.max_calls, maxTokens: work.max_total_tokens } });
  await insertTasks(tx, id, work.tasks);
  return id;
}
