import type { WorkloadStatus } from "../evaluations/jobs/workload";

/** A search is finished once it is collected. If its queue runs dry before that, some seed has halted. */
export function generationStatus(workload: WorkloadStatus, collected: boolean): WorkloadStatus {
  if (collected) return "finished";
  return workload === "finished" ? "failed" : workload;
}
