"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { href } from "@/components/shared/links";
import type { ActionResult } from "@/components/shared/ui/action";
import { ActionForm } from "@/components/shared/ui/action-form";
import { Disclosure } from "@/components/shared/ui/disclosure";
import { Choice, Input } from "@/components/shared/ui/fields";
import { useServer } from "@/components/shared/ui/use-server";
import { formatCount, plural } from "@/lib/core/shared/format";
import type { LabelReport } from "@/lib/use-cases/campaigns/labels/store-labels";

interface Fields {
  file?: File;
  machine?: string;
  sheet?: string;
  skip_unknown?: string;
}

export function LabelUpload({ campaignId }: { campaignId: number }): ReactNode {
  const router = useRouter();
  const server = useServer();

  async function upload({ file, machine, ...options }: Fields): Promise<ActionResult<LabelReport>> {
    const query = { ...options, name: file?.name, machine: machine?.split(",").map((name) => name.trim()) };
    const outcome = await server.postFile<LabelReport>(
      href(`/api/v1/campaigns/${campaignId}/labels`, query),
      file,
    );
    if (outcome.ok) router.refresh();
    return outcome;
  }

  return (
    <ActionForm
      action={upload}
      submit="Import labels"
      variant="secondary"
      success={describe}
      reset
      className="max-w-xl"
    >
      <Input
        type="file"
        name="file"
        required
        label="File of labels"
        className="[&>input]:file:mr-3 [&>input]:file:font-medium [&>input]:file:text-accent"
      />
      <Input
        name="machine"
        label="Machine raters"
        hint="Annotators in the file that are models or scripts, with commas between them. They are kept out of human agreement and of decisions."
      />
      <Disclosure summary="More options">
        <div className="flex flex-col gap-3">
          <Input name="sheet" label="Sheet" hint="Needed only if several sheets of a workbook hold labels." />
          <Choice
            name="skip_unknown"
            label="Skip unknown items"
            hint="Otherwise a file that names an item outside this campaign is refused."
          />
        </div>
      </Disclosure>
    </ActionForm>
  );
}

function describe({ added, updated, unchanged, warnings }: LabelReport): ReactNode {
  return (
    <>
      <p>
        {plural(added, "label")} added, {formatCount(updated)} updated, {formatCount(unchanged)} unchanged.
      </p>
      {warnings.map((warning) => (
        <p key={warning}>{warning}</p>
      ))}
    </>
  );
}
