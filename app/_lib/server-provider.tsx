"use client";

import { type ReactNode, useMemo } from "react";
import { MemoryContext } from "@/components/shared/ui/use-kept-fields";
import { type Server, ServerContext } from "@/components/shared/ui/use-server";
import { browserMemory } from "./browser-memory";
import { requestImport } from "./request-import";

const SERVER: Server = {
  isReachable: () =>
    fetch("/api/v1/health").then(
      ({ ok }) => ok,
      () => false,
    ),
  async postFile(url, file) {
    const response = await fetch(url, { method: "POST", body: file });
    const body = await response.json();
    return response.ok ? { ok: true, result: body } : { ok: false, error: body.error };
  },
  requestImport,
};

/** Makes the browser's requests, and keeps its memory, for the components inside it. They do no I/O themselves. */
export function ServerProvider({ userId, children }: { userId?: string; children: ReactNode }): ReactNode {
  const memory = useMemo(() => (userId ? browserMemory(userId) : null), [userId]);
  return (
    <ServerContext value={SERVER}>
      <MemoryContext value={memory}>{children}</MemoryContext>
    </ServerContext>
  );
}
