import { AppError } from "@/lib/core/shared/errors";
import { ensureDataFolder } from "./data-folder";
import { type DatabaseServer, joinPrivateCluster } from "./private-cluster";

/** The server that `DATABASE_URL` names, or else the private cluster in the data folder. */
export async function findServer(): Promise<DatabaseServer> {
  const url = process.env.DATABASE_URL;
  if (!url) return joinPrivateCluster(ensureDataFolder());
  if (!/^postgres(ql)?:\/\//.test(url)) {
    throw new AppError(
      "invalid_input",
      "DATABASE_URL must look like postgresql://user:password@host:5432/database.",
    );
  }
  return { url, release: async () => {} };
}
