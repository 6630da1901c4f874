"use client";

import { useRouter } from "next/navigation";
import { useEffect, useTransition } from "react";

/** Keeps a page live while it is in view. The next refresh waits for the last, and for the server to be there. */
export function AutoRefresh({ seconds = 2 }: { seconds?: number }): null {
  const router = useRouter();
  const [refreshing, startTransition] = useTransition();
  useEffect(() => {
    if (refreshing) return;
    const timer = setInterval(async () => {
      // A refresh that fails would replace the page with the browser's error screen.
      const health = document.hidden ? null : await fetch("/api/v1/health").catch(() => null);
      if (health?.ok) startTransition(() => router.refresh());
    }, seconds * 1000);
    return () => clearInterval(timer);
  }, [router, seconds, refreshing]);
  return null;
}
