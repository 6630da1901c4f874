"use client";

import { type ReactNode, useRef, useState } from "react";
import { captionOf, type FigureText, figureLatex } from "@/lib/formats/shared/figure-text";
import type { PrintWidth } from "@/lib/formats/shared/standalone-svg";
import { saveFile } from "../tables/save-file";
import { buttonClass } from "../ui/button-class";

interface CaptionPanelProps {
  figure: FigureText;
  width: PrintWidth;
  framed: boolean;
  onFramed(framed: boolean): void;
}

const BUTTON = buttonClass({ size: "small" });

/** The words that a bare figure needs beside it, to copy or to save. */
export function CaptionPanel({ figure, width, framed, onFramed }: CaptionPanelProps): ReactNode {
  const paragraph = useRef<HTMLParagraphElement>(null);
  const [copied, setCopied] = useState<string | null>(null);
  const caption = captionOf(figure);

  // Over plain HTTP there is no clipboard to write to, and the text is left selected instead.
  function copy(): void {
    if (paragraph.current) getSelection()?.selectAllChildren(paragraph.current);
    navigator.clipboard?.writeText(caption).then(
      () => setCopied(caption),
      () => setCopied(null),
    );
  }
  const save = (extension: string, text: string): void =>
    saveFile(`${figure.name}.${extension}`, new Blob([text], { type: "text/plain" }));

  return (
    <div className="min-w-0 basis-full space-y-2 rounded-md bg-sunken p-3 text-xs print:hidden">
      <p ref={paragraph} className="max-w-3xl break-words leading-relaxed">
        {caption}
      </p>
      <div className="flex flex-wrap items-center gap-2">
        <button type="button" className={BUTTON} onClick={copy}>
          {copied === caption ? "Copied" : "Copy"}
        </button>
        <button type="button" className={BUTTON} onClick={() => save("txt", `${caption}\n`)}>
          Save as text
        </button>
        <button
          type="button"
          className={BUTTON}
          onClick={() => save("figure.tex", figureLatex(figure, width))}
        >
          Save as a LaTeX figure
        </button>
        <label className="flex min-h-7 items-center gap-1.5 text-muted">
          <input type="checkbox" checked={framed} onChange={(event) => onFramed(event.target.checked)} />
          Draw the title and notes into the picture
        </label>
      </div>
    </div>
  );
}
