"use client";

import { useRouter } from "next/navigation";
import { useEffect, useTransition } from "react";
import { useServer } from "./use-server";

/** Keeps a page live while it is in view. The next refresh waits for the last, and for the server to be there. */
export function AutoRefresh({ seconds = 2 }: { seconds?: number }): null {
  const router = useRouter();
  const server = useServer();
  const [refreshing, startTransition] = useTransition();
  useEffect(() => {
    if (refreshing) return;
    const timer = setInterval(async () => {
      // A refresh that fails would replace the page with the browser's error screen.
      if (!document.hidden && (await server.isReachable())) startTransition(() => router.refresh());
    }, seconds * 1000);
    return () => clearInterval(timer);
  }, [router, server, seconds, refreshing]);
  return null;
}
