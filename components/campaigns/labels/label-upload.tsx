"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/shared/ui/button";
import { Choice } from "@/components/shared/ui/fields";
import { Notice } from "@/components/shared/ui/notice";
import { useAction } from "@/components/shared/ui/use-action";
import { formatCount, plural } from "@/lib/core/shared/format";
import type { Preview } from "@/lib/formats/campaigns/labels/preview";
import type { LabelReport } from "@/lib/use-cases/campaigns/labels/store-labels";
import { FileReading } from "./file-reading";
import { useLabelFile } from "./use-label-file";

/** Shows how a file is read into a campaign, and stores it only when asked. */
export function LabelUpload({ campaignId }: { campaignId: number }): ReactNode {
  const router = useRouter();
  const route = `/api/v1/campaigns/${campaignId}/labels`;
  const file = useLabelFile<Preview>(`${route}/preview`);
  const { run, pending, outcome } = useAction(() => file.send<LabelReport>(route));
  // What came of an import is shown until the file or its parameters change.
  const [tried, setTried] = useState<object | null>(null);
  const { request, result: preview } = file;

  function store(): void {
    setTried(request);
    run({}, () => {
      file.clear();
      setTried(null);
      router.refresh();
    });
  }

  return (
    <>
      {outcome?.ok && !request && <Report report={outcome.result} />}
      <FileReading file={file}>
        <Choice
          label="Skip unknown items"
          hint="Otherwise a file that names an item outside this campaign is refused."
          onChange={({ target }) => file.set({ skip_unknown: target.checked })}
        />
      </FileReading>
      {outcome?.ok === false && request && tried === request && (
        <Notice kind="error" className="wrap-anywhere">
          {outcome.error.message}
        </Notice>
      )}
      {request && (
        <div>
          <Button
            variant="primary"
            disabled={pending || !preview || preview.problem !== null}
            onClick={store}
          >
            Import labels
          </Button>
        </div>
      )}
    </>
  );
}

function Report({ report: { added, updated, unchanged, warnings } }: { report: LabelReport }): ReactNode {
  return (
    <Notice kind="success" className="wrap-anywhere">
      <p>
        {plural(added, "label")} added, {formatCount(updated)} updated, {formatCount(unchanged)} unchanged.
      </p>
      {[...new Set(warnings)].map((warning) => (
        <p key={warning}>{warning}</p>
      ))}
    </Notice>
  );
}
