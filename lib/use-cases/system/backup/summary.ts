import type { Manifest } from "@/lib/formats/system/backup/backup-file";

export interface BackupSummary {
  file: string;
  created_at: string;
  scenarios: number;
  runs: number;
  campaigns: number;
  users: number;
}

export function summaryOf(file: string, { created_at, tables }: Manifest): BackupSummary {
  const rowsOf = (table: string): number => tables.find(({ name }) => name === table)?.rows ?? 0;
  return {
    file,
    created_at,
    scenarios: rowsOf("Scenario"),
    runs: rowsOf("Run"),
    campaigns: rowsOf("Campaign"),
    users: rowsOf("User"),
  };
}
