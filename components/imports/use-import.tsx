import { useRouter } from "next/navigation";
import { type ReactNode, useEffect, useState } from "react";
import { describeImportProgress, type ImportProgress } from "@/lib/core/imports/progress";
import { messageOf } from "@/lib/core/shared/errors";
import { Notice } from "../shared/ui/notice";
import { Card } from "../shared/ui/page";
import { Progress } from "../shared/ui/progress";
import { useServer } from "../shared/ui/use-server";

export const IMPORTS_ROUTE = "/api/v1/imports";

interface ImportControl {
  busy: boolean;
  start(prepare: () => Promise<[url: string, body: Blob | object]>): Promise<void>;
  /** The progress, or why the last import failed. */
  status: ReactNode;
}

/** Runs one import at a time. A finished one opens its report. */
export function useImport(): ImportControl {
  const router = useRouter();
  const { requestImport } = useServer();
  const [progress, setProgress] = useState<ImportProgress | null>(null);
  const [error, setError] = useState<string | null>(null);
  // Until the page is alive, a click or a chosen file would go unnoticed.
  const [alive, setAlive] = useState(false);
  useEffect(() => setAlive(true), []);
  return {
    busy: !alive || progress !== null,
    async start(prepare) {
      setError(null);
      setProgress({ phase: "receiving", bytes: 0, total_bytes: null, records: 0 });
      try {
        const report = await requestImport(...(await prepare()), setProgress);
        // Or Back would show the pages as they were before the import.
        router.refresh();
        router.push(`/imports/${report.id}`);
      } catch (failure) {
        setError(messageOf(failure));
      }
      setProgress(null);
    },
    status: progress ? (
      <Card className="space-y-2">
        <p role="status" className="text-sm">
          {describeImportProgress(progress)}…
        </p>
        <Progress label="Import" done={progress.bytes} total={progress.total_bytes ?? 0} />
      </Card>
    ) : (
      error && (
        <Notice kind="error" title="The import failed">
          <p className="wrap-anywhere whitespace-pre-line">{error}</p>
        </Notice>
      )
    ),
  };
}
