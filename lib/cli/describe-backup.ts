import { plural } from "@/lib/core/shared/format";
import type { BackupSummary } from "@/lib/use-cases/system/backup/summary";

export function describeBackup({ scenarios, runs, campaigns, users }: BackupSummary): string {
  return `${plural(scenarios, "scenario")}, ${plural(runs, "run")}, ${plural(campaigns, "campaign")} and ${plural(users, "user")}`;
}
