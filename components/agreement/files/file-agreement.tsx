"use client";

import clsx from "clsx";
import type { ReactNode } from "react";
import { FileReading, Setting } from "@/components/campaigns/labels/file-reading";
import { useLabelFile } from "@/components/campaigns/labels/use-label-file";
import { Select } from "@/components/shared/ui/fields";
import { INTERVAL_UNIT_INFO, INTERVAL_UNITS } from "@/lib/core/agreement/clusters";
import type { FileView } from "@/lib/use-cases/agreement/files/view-file";
import { FileFiguresView } from "./file-figures";

/** `leakboard agreement` as a page. */
export function FileAgreement(): ReactNode {
  const file = useLabelFile<FileView>("/api/v1/agreement/figures");
  const { result: view, pending } = file;
  return (
    <>
      <FileReading file={file}>
        <Setting
          label="Ordered scale"
          hint="Its levels in order, such as 1,2,3,4,5. A near miss then counts as partial agreement."
          onCommit={(scale) => file.set({ scale })}
        />
        <Select
          label="Intervals"
          hint="By scenario allows for the items of one scenario being alike. It needs two columns read as the item, the scenario's first."
          onChange={({ target }) => file.set({ interval: target.value })}
        >
          {INTERVAL_UNITS.map((unit) => (
            <option key={unit} value={unit}>
              {INTERVAL_UNIT_INFO[unit].name}
            </option>
          ))}
        </Select>
      </FileReading>
      {view?.figures && (
        <div aria-busy={pending} className={clsx("flex min-w-0 flex-col gap-6", pending && "opacity-60")}>
          <FileFiguresView view={view} figures={view.figures} onShow={(show) => file.set({ show })} />
        </div>
      )}
    </>
  );
}
