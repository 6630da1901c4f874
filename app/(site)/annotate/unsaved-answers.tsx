"use client";

import { type ReactNode, useEffect, useState } from "react";
import { browserMemory } from "@/app/_lib/browser-memory";
import { unfinishedIn } from "@/components/campaigns/annotating/unfinished";
import { Link } from "@/components/shared/ui/link";
import { Notice } from "@/components/shared/ui/notice";
import type { Queue } from "@/lib/core/campaigns/annotating/assignment";

/** Names the campaigns with an answer that only this browser has. One that is finished would never be opened again. */
export function UnsavedAnswers({ queues, userId }: { queues: Queue[]; userId: string }): ReactNode {
  const [waiting, setWaiting] = useState<Queue[]>([]);
  useEffect(() => {
    const memory = browserMemory(userId);
    setWaiting(queues.filter(({ id }) => unfinishedIn(memory, id).at("saving", "changed").length > 0));
  }, [queues, userId]);

  return waiting.map(({ id, name }) => (
    <Notice key={id} kind="warning" title={`An answer in ${name} is not saved yet`}>
      It is kept in this browser. <Link href={`/annotate/${id}`}>Open the campaign to save it</Link>
    </Notice>
  ));
}
