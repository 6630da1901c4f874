import clsx from "clsx";
import { Upload } from "lucide-react";
import { type ChangeEvent, type ReactNode, useRef, useState } from "react";
import { Button } from "../shared/ui/button";
import { chosenFiles, droppedFiles, type PickedFile } from "./picked-files";

export function DropZone({
  disabled,
  onPick,
  label = "Files to import",
  children,
}: {
  disabled: boolean;
  label?: string;
  /** Which files are read. */
  children: ReactNode;
  onPick(files: Promise<PickedFile[]>): void;
}): ReactNode {
  const [over, setOver] = useState(false);
  const files = useRef<HTMLInputElement>(null);
  const folder = useRef<HTMLInputElement>(null);
  const choose = ({ target }: ChangeEvent<HTMLInputElement>): void => {
    onPick(Promise.resolve(chosenFiles(target.files)));
    target.value = "";
  };
  return (
    <section
      aria-label="Drop files or a folder"
      className={clsx(
        "flex flex-col items-center justify-center gap-3 rounded-lg border-2 border-dashed px-4 py-10 text-center transition-colors",
        over ? "border-accent bg-accent-soft" : "border-line bg-surface",
      )}
      onDragOver={(event) => {
        event.preventDefault();
        setOver(!disabled);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        event.preventDefault();
        setOver(false);
        if (!disabled) onPick(droppedFiles(event.dataTransfer));
      }}
    >
      <Upload aria-hidden className="size-6 text-muted" />
      <p className="font-medium">Drop files or a folder here</p>
      <p className="max-w-md text-muted text-sm">{children}</p>
      <div className="flex flex-wrap justify-center gap-2">
        <Button variant="primary" disabled={disabled} onClick={() => files.current?.click()}>
          Choose files
        </Button>
        <Button disabled={disabled} onClick={() => folder.current?.click()}>
          Choose a folder
        </Button>
      </div>
      <input
        ref={files}
        type="file"
        multiple
        hidden
        disabled={disabled}
        aria-label={label}
        onChange={choose}
      />
      <input
        ref={folder}
        type="file"
        hidden
        disabled={disabled}
        aria-label="Folder to import"
        onChange={choose}
        {...{ webkitdirectory: "" }}
      />
    </section>
  );
}
