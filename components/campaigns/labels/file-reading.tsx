import { type ReactNode, useRef } from "react";
import { DropZone } from "@/components/imports/drop-zone";
import { Button } from "@/components/shared/ui/button";
import { Input } from "@/components/shared/ui/fields";
import { Notice } from "@/components/shared/ui/notice";
import { Loading } from "@/components/shared/ui/states";
import { Table } from "@/components/shared/ui/table";
import { describeChoice, PARTS, withChoice } from "@/lib/core/campaigns/labels/parts";
import { LAYOUTS } from "@/lib/core/campaigns/labels/reading";
import { plural } from "@/lib/core/shared/format";
import type { Preview } from "@/lib/formats/campaigns/labels/preview";
import { MappingTable } from "./mapping-table";
import type { LabelFile } from "./use-label-file";

/** A place to drop label files, and then how they were read, to be changed. `children` are further settings. */
export function FileReading({
  file,
  children,
}: {
  file: LabelFile<Preview>;
  children?: ReactNode;
}): ReactNode {
  const { request, result: preview, error, pending } = file;
  const refusal = error && (
    <Notice kind="error" className="wrap-anywhere">
      {error}
    </Notice>
  );
  if (!request) {
    return (
      <>
        {refusal}
        <DropZone disabled={false} label="File of labels" onPick={file.pick}>
          A CSV, TSV, .xlsx or JSON file, one for each annotator, or a zip. Exports of MTurk, Qualtrics,
          Google Forms, Potato, Label Studio, Argilla and doccano are read as they are.
        </DropZone>
      </>
    );
  }
  const header = preview?.columns.map(({ name }) => name) ?? [];
  return (
    <div aria-busy={pending} className="flex min-w-0 flex-col gap-3">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <p role="status" className="wrap-anywhere min-w-0 flex-1 basis-64">
          <span className="font-medium">{request.name}</span>
          {preview && <span className="block text-muted">{pending ? "Reading…" : summaryOf(preview)}</span>}
        </p>
        <Button size="small" onClick={file.clear}>
          Choose another file
        </Button>
      </div>
      {refusal}
      {pending && !preview && !error && <Loading>Reading…</Loading>}
      {preview?.problem && (
        <Notice kind={preview.choices.length > 0 ? "warning" : "error"} className="wrap-anywhere">
          <p>{preview.problem}</p>
          {preview.choices.length > 0 && (
            <div className="mt-2 flex flex-wrap gap-2">
              {preview.choices.map((choice) => (
                <Button
                  key={JSON.stringify(choice)}
                  size="small"
                  className="max-w-full py-1 text-left"
                  onClick={() => file.setMapping(withChoice(header, request.mapping, choice))}
                >
                  {describeChoice(header, choice)}
                </Button>
              ))}
            </div>
          )}
        </Notice>
      )}
      {preview && preview.warnings.length > 0 && (
        <Notice kind="warning" className="wrap-anywhere">
          {[...new Set(preview.warnings)].map((warning) => (
            <p key={warning}>{warning}</p>
          ))}
        </Notice>
      )}
      {preview && (
        <div className="grid items-start gap-4 xl:grid-cols-[3fr_2fr]">
          <MappingTable
            key={header.join("\n")}
            preview={preview}
            mapping={request.mapping}
            pending={pending}
            onChange={file.setMapping}
          />
          <FirstLabels preview={preview} />
        </div>
      )}
      <div className="grid items-start gap-3 sm:grid-cols-2 xl:grid-cols-4">
        <Setting
          label="Machine raters"
          hint="Annotators that are models or scripts, with commas between them. They are kept out of human agreement."
          onCommit={(text) => file.set({ machine: text.split(",").map((name) => name.trim()) })}
        />
        {(/\bsheets?\b/.test(error ?? "") ||
          request.settings.sheet !== undefined ||
          /\.xlsx$/i.test(request.name)) && (
          <Setting
            label="Sheet"
            hint="Needed only if several sheets of a workbook hold labels."
            onCommit={(sheet) => {
              file.setMapping({});
              file.set({ sheet });
            }}
          />
        )}
        {children}
      </div>
    </div>
  );
}

/** A field that takes effect on Enter or on leaving it, since each change sends the file again. */
export function Setting({
  onCommit,
  ...labelled
}: {
  label: string;
  hint: string;
  onCommit(text: string): void;
}): ReactNode {
  const committed = useRef("");
  const commit = (value: string): void => {
    if (value.trim() === committed.current) return;
    committed.current = value.trim();
    onCommit(committed.current);
  };
  return (
    <Input
      {...labelled}
      onBlur={({ target }) => commit(target.value)}
      onKeyDown={({ key, currentTarget }) => key === "Enter" && commit(currentTarget.value)}
    />
  );
}

function summaryOf({ read_as: readAs, counts }: Preview): string {
  if (!readAs) return "Not read yet. Say below what its columns hold.";
  const questions = counts.questions > 1 ? `, for ${plural(counts.questions, "question")}` : "";
  return `Read as ${LAYOUTS[readAs.layout]}: ${plural(counts.labels, "label")} from ${plural(counts.annotators, "annotator")} on ${plural(counts.items, "item")}${questions}.`;
}

function FirstLabels({ preview: { first_labels: labels, counts } }: { preview: Preview }): ReactNode {
  if (labels.length === 0) return null;
  const parts = (["item", "annotator", "question", "label"] as const).filter(
    (part) => part !== "question" || counts.questions > 1,
  );
  return (
    <div className="flex min-w-0 flex-col gap-2">
      <Table label="The first labels">
        <thead>
          <tr>
            {parts.map((part) => (
              <th key={part} scope="col">
                {PARTS[part]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {labels.map((label, index) => (
            <tr key={index}>
              {parts.map((part) => (
                <td key={part} className="wrap-anywhere min-w-16 normal-nums">
                  {label[part]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
      <p className="text-muted text-xs">The first labels, as they were read.</p>
    </div>
  );
}
