"use client";

import { type ReactNode, useMemo } from "react";
import { browserMemory } from "@/app/_lib/browser-memory";
import { PicksProvider } from "@/components/scenarios/pools/picks";

/** The ticks, with the browser's storage to keep them in. */
export function ConnectedPicks({ userId, children }: { userId: string; children: ReactNode }): ReactNode {
  const memory = useMemo(() => browserMemory(userId), [userId]);
  return <PicksProvider memory={memory}>{children}</PicksProvider>;
}
