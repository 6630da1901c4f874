"use client";

import { useSearchParams } from "next/navigation";
import { type ReactNode, useMemo } from "react";
import { queueClient } from "@/app/_lib/queue-client";
import { AnnotationScreen } from "@/components/campaigns/annotating/annotation-screen";
import type { Queue } from "@/lib/core/campaigns/annotating/assignment";

export function ConnectedScreen({ queue, userId }: { queue: Queue; userId: string }): ReactNode {
  // From the address and not from the server, which does not draw the page again on Back.
  const startAt = useSearchParams().get("assignment");
  const client = useMemo(() => queueClient(queue.id, userId), [queue.id, userId]);
  return <AnnotationScreen key={queue.id} client={client} queue={queue} startAt={startAt} />;
}
