import type { ReactNode } from "react";
import { frozenOn, type Snapshot } from "@/lib/core/snapshots/snapshot";
import { snapshotHref } from "../shared/links";
import { Link } from "../shared/ui/link";
import { Notice } from "../shared/ui/notice";

/** Stands on every page that shows a snapshot in place of today's data. */
export function SnapshotNotice({ snapshot }: { snapshot: Snapshot | null }): ReactNode {
  if (!snapshot) return null;
  return (
    <Notice className="wrap-anywhere">
      This is the snapshot <b className="font-medium">{snapshot.name}</b>, frozen on {frozenOn(snapshot)}.{" "}
      <Link href={snapshotHref(snapshot.name)}>See what has changed since</Link>, or{" "}
      <Link href="/">leave the snapshot</Link>.
    </Notice>
  );
}
