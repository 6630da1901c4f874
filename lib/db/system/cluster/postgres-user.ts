import { spawnSync } from "node:child_process";
import { chmodSync, statSync } from "node:fs";
import { AppError } from "@/lib/core/shared/errors";
import { isRoot } from "./data-folder";

/** Whom Postgres runs as. Empty means ourselves. */
export interface PostgresUser {
  uid?: number;
  gid?: number;
}

export function canReach(user: PostgresUser, path: string): boolean {
  return (
    user.uid === undefined ||
    spawnSync("/bin/sh", ["-c", 'test -x "$0"', path], { ...user, cwd: "/" }).status === 0
  );
}

/** Postgres refuses to run as root, so root hands it to the owner of the cluster, or to an unprivileged user. */
export function postgresUserFor(dataFolder: string, clusterFolder: string): PostgresUser {
  if (!isRoot()) return {};
  const owner = statSync(clusterFolder, { throwIfNoEntry: false });
  const user = owner?.uid ? { uid: owner.uid, gid: owner.gid } : unprivilegedUser();
  chmodSync(dataFolder, statSync(dataFolder).mode | 0o011);
  if (!canReach(user, dataFolder)) {
    throw new AppError(
      "unavailable",
      `Postgres cannot run as root, and other users cannot reach ${dataFolder}. ` +
        "Set LEAKBOARD_DATA to a folder whose parents everyone may enter, such as /var/lib/leakboard.",
    );
  }
  return user;
}

function unprivilegedUser(): PostgresUser {
  const idOf = (flag: string, name: string): number =>
    Number(spawnSync("id", [flag, name], { encoding: "utf8" }).stdout);
  for (const name of ["postgres", "nobody"]) {
    const uid = idOf("-u", name);
    if (uid > 0) return { uid, gid: idOf("-g", name) };
  }
  throw new AppError(
    "unavailable",
    "Postgres cannot run as root, and there is no user postgres or nobody. Run Leakboard as an ordinary user.",
  );
}
