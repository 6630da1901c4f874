"use client";

import { useSearchParams } from "next/navigation";
import { type ReactNode, useMemo } from "react";
import { browserMemory } from "@/app/_lib/browser-memory";
import { AnnotationScreen } from "@/components/campaigns/annotating/annotation-screen";
import type { QueueClient } from "@/components/campaigns/annotating/queue-client";
import { href } from "@/components/shared/links";
import type { Queue } from "@/lib/core/campaigns/annotating/assignment";
import { AppError } from "@/lib/core/shared/errors";

const TIMEOUT_SECONDS = 15;

/** The screen talks to the API, and not to server actions: those would be lost with each new deployment. */
export function ConnectedScreen({ queue, userId }: { queue: Queue; userId: string }): ReactNode {
  // From the address and not from the server, which does not draw the page again on Back.
  const startAt = useSearchParams().get("assignment");
  const client = useMemo(() => clientFor(queue.id, userId), [queue.id, userId]);
  return <AnnotationScreen key={queue.id} client={client} queue={queue} startAt={startAt} />;
}

function clientFor(campaignId: number, userId: string): QueueClient {
  const assignment = (id: string): string => `assignments/${encodeURIComponent(id)}`;
  const path = `/annotate/${campaignId}`;
  return {
    ...browserMemory(userId),
    queue: () => call("GET", `campaigns/${campaignId}/queue`),
    next: () => call("POST", `campaigns/${campaignId}/next`),
    open: (id) => call("GET", assignment(id)),
    answer: (id, answer) => call("PUT", `${assignment(id)}/answer`, answer),
    draft: (id, answer) => call("PUT", `${assignment(id)}/draft`, answer),
    skip: (id, reason) => call("POST", `${assignment(id)}/skip`, { reason }),
    locate(id) {
      const address = href(path, { assignment: id });
      // A reply can arrive after the annotator has left for another page.
      if (location.pathname === path && address !== path + location.search)
        history.replaceState(null, "", address);
    },
  };
}

async function call<Result>(method: string, path: string, body?: object): Promise<Result> {
  const response = await fetch(`/api/v1/${path}`, {
    method,
    headers: body && { "Content-Type": "application/json" },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_SECONDS * 1000),
  });
  if (response.status >= 500) throw new AppError("unavailable", "The server is not answering.");
  const result = response.status === 204 ? null : await response.json();
  if (!response.ok) throw new AppError(result.error.code, result.error.message, result.error);
  return result;
}
