"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useEffect, useState } from "react";
import { describeImportProgress, type ImportProgress } from "@/lib/core/imports/progress";
import { messageOf } from "@/lib/core/shared/errors";
import { href } from "../shared/links";
import { Button } from "../shared/ui/button";
import { Choice, Input } from "../shared/ui/fields";
import { Notice } from "../shared/ui/notice";
import { Card } from "../shared/ui/page";
import { Progress } from "../shared/ui/progress";
import { DropZone } from "./drop-zone";
import { type PickedFile, uploadOf } from "./picked-files";
import { requestImport } from "./request-import";

const ROUTE = "/api/v1/imports";

/** Every way to start an import in the browser. A finished one opens its report. */
export function Importer({ mayFetchUrls }: { mayFetchUrls: boolean }): ReactNode {
  const router = useRouter();
  const [pool, setPool] = useState("");
  const [skipInvalid, setSkipInvalid] = useState(false);
  const [progress, setProgress] = useState<ImportProgress | null>(null);
  const [error, setError] = useState<string | null>(null);
  // Until the page is alive, a chosen file would go unnoticed.
  const [alive, setAlive] = useState(false);
  useEffect(() => setAlive(true), []);
  const busy = !alive || progress !== null;
  const options = { pool: pool.trim() || undefined, skip_invalid: skipInvalid };

  async function start(prepare: () => Promise<[url: string, body: Blob | object]>): Promise<void> {
    setError(null);
    setProgress({ phase: "receiving", bytes: 0, total_bytes: null, records: 0 });
    try {
      const report = await requestImport(...(await prepare()), setProgress);
      router.push(`/imports/${report.id}`);
    } catch (failure) {
      setError(messageOf(failure));
    }
    setProgress(null);
  }

  const upload = (picking: Promise<PickedFile[]>): Promise<void> =>
    start(async () => {
      const picked = await picking;
      if (picked.length === 0) throw new Error("There are no files in what you chose.");
      const { name, body } = uploadOf(picked);
      return [href(ROUTE, { name, ...options }), body];
    });

  return (
    <div className="space-y-4">
      {progress && (
        <Card className="space-y-2">
          <p role="status" className="text-sm">
            {describeImportProgress(progress)}…
          </p>
          <Progress label="Import" done={progress.bytes} total={progress.total_bytes ?? 0} />
        </Card>
      )}
      {error && (
        <Notice kind="error" title="The import failed">
          <p className="wrap-anywhere whitespace-pre-line">{error}</p>
        </Notice>
      )}
      <div className="grid items-start gap-4 lg:grid-cols-[3fr_2fr]">
        <div className="space-y-4">
          <DropZone disabled={busy} onPick={upload} />
          <div className="grid items-start gap-4 sm:grid-cols-2">
            <Input
              label="Pool (optional)"
              hint="A named set of scenarios. By default, each folder is one."
              value={pool}
              onChange={(event) => setPool(event.target.value)}
            />
            <Choice
              label="Skip invalid lines"
              hint="Otherwise a file with a bad line is refused whole."
              checked={skipInvalid}
              onChange={(event) => setSkipInvalid(event.target.checked)}
            />
          </div>
        </div>
        <div className="space-y-4">
          <Card className="space-y-3">
            <h2 className="font-semibold">The public release</h2>
            <p className="text-muted text-sm">
              AgentCIBench's scenarios and example runs, by Anmol Goel and Iryna Gurevych (UKP Lab), under CC
              BY 4.0. The server downloads them from the authors' repository.
            </p>
            <Button disabled={busy} onClick={() => start(async () => [`${ROUTE}/public-release`, {}])}>
              Fetch the public release
            </Button>
          </Card>
          {mayFetchUrls && (
            <Card>
              <form
                className="flex items-end gap-2"
                onSubmit={(event) => {
                  event.preventDefault();
                  const url = new FormData(event.currentTarget).get("url");
                  start(async () => [`${ROUTE}/url`, { url, ...options }]);
                }}
              >
                <Input
                  className="min-w-0 flex-1"
                  label="Import from a URL"
                  name="url"
                  type="url"
                  placeholder="https://…"
                  required
                />
                <Button type="submit" disabled={busy}>
                  Fetch
                </Button>
              </form>
            </Card>
          )}
        </div>
      </div>
    </div>
  );
}
