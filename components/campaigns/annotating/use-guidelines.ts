import { useEffect, useState } from "react";
import type { Queue } from "@/lib/core/campaigns/annotating/assignment";
import type { QueueClient } from "./queue-client";

export interface GuidelinesState {
  open: boolean;
  /** They are open because a newer version has come. */
  changed: boolean;
  toggle(): void;
}

/** A version that is new to this browser stands open above one item. After that, they open when asked for. */
export function useGuidelines(
  client: QueueClient,
  queue: Queue,
  assignmentId: string | undefined,
): GuidelinesState {
  const [asked, setAsked] = useState(false);
  const [news, setNews] = useState<{ assignmentId: string; changed: boolean } | null>(null);
  const { version } = queue.guidelines;
  const key = `guidelines ${queue.id}`;

  useEffect(() => {
    const read = client.recall<number>(key);
    if (!assignmentId || read === version) return;
    client.remember(key, version);
    setNews({ assignmentId, changed: read !== null });
  }, [client, key, version, assignmentId]);

  const fresh = news !== null && news.assignmentId === assignmentId;
  const open = asked || fresh;
  useEffect(() => {
    if (open) window.scrollTo(0, 0);
  }, [open]);

  return {
    open,
    changed: fresh && news.changed,
    toggle() {
      setAsked(!open);
      setNews(null);
    },
  };
}
