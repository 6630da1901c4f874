"use client";

import type { ReactNode } from "react";
import { type Server, ServerContext } from "@/components/shared/ui/use-server";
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

/** Makes the browser's requests for the components inside it, which do no I/O themselves. */
export function ServerProvider({ children }: { children: ReactNode }): ReactNode {
  return <ServerContext value={SERVER}>{children}</ServerContext>;
}
