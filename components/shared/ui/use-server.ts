import { createContext, use } from "react";
import type { ImportProgress } from "@/lib/core/imports/progress";
import type { ImportReport } from "@/lib/core/imports/report";
import type { ActionResult } from "./action";

/** The requests that a server action cannot make. The site's layout supplies them. */
export interface Server {
  isReachable(): Promise<boolean>;
  /** An action's body is too small for a file. */
  postFile<Result>(url: string, file: Blob | undefined): Promise<ActionResult<Result>>;
  requestImport(
    url: string,
    body: Blob | object,
    onProgress: (progress: ImportProgress) => void,
  ): Promise<ImportReport>;
}

export const ServerContext = createContext<Server | null>(null);

export function useServer(): Server {
  return use(ServerContext) as Server;
}
