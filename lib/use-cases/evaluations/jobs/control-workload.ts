import { z } from "zod";
import { AppError } from "@/lib/core/shared/errors";
import { defineUseCase } from "@/lib/use-cases/shared/define-use-case";
import { flag, integer } from "@/lib/use-cases/shared/fields";
import { caps } from "./create-workload";
import { type Progress, readWorkloadProgress } from "./read-progress";

/** Requests in flight finish after a pause, and are dropped by a cancel. Either can be resumed. */
export const stopWorkload = defineUseCase({
  access: "researcher",
  input: z.object({ id: integer, pause: flag.default(false).describe("Let the requests in flight finish.") }),
  async run({ db }, { id, pause }): Promise<Progress> {
    const status = pause ? "paused" : "cancelled";
    await db.workload.updateMany({ where: { id, status: { in: ["running", "paused"] } }, data: { status } });
    return readWorkloadProgress(db, id);
  },
});

export const resumeWorkload = defineUseCase({
  access: "researcher",
  input: caps.extend({
    id: integer,
    retry_failed: flag.default(false).describe("Also try the failed runs and verdicts again."),
    replace_caps: flag.default(false).describe("Lift any cap that is not given."),
  }),
  async run({ db }, { id, retry_failed, replace_caps, max_calls, max_total_tokens }): Promise<Progress> {
    await db.$transaction(async (tx) => {
      const workload = await tx.workload.findUnique({ where: { id } });
      if (!workload) throw new AppError("not_found", `There is no batch ${id}.`);
      const maxCalls = max_calls ?? (replace_caps ? null : workload.maxCalls);
      const maxTokens = max_total_tokens ?? (replace_caps ? null : workload.maxTokens);
      await tx.workload.update({
        where: { id },
        data: {
          status: "running",
          reason: null,
          revision: { increment: 1 },
          maxCalls,
          maxTokens,
          ...(workload.status === "running" ? {} : { startedAt: new Date() }),
          batch: { update: { finishedAt: null } },
        },
      });
      if (!retry_failed) return;
      await tx.task.updateMany({
        where: { workloadId: id, status: "failed" },
        data: { status: "queued", error: null, round: { increment: 1 } },
      });
    });
    return readWorkloadProgress(db, id);
  },
});
