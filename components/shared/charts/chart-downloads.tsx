"use client";

import { Download } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { messageOf } from "@/lib/core/shared/errors";
import { PRINT_WIDTHS, type PrintWidth } from "@/lib/formats/shared/standalone-svg";
import { Button } from "../ui/button";
import { CanvasContext } from "./canvas";
import { type ChartFormat, saveChart } from "./save-chart";

interface ChartDownloadsProps {
  name: string;
  title: string;
  notes: readonly string[];
  initialWidth: PrintWidth;
  /** The chart, which is drawn again out of sight at the chosen width. */
  children: ReactNode;
}

export function ChartDownloads({
  name,
  title,
  notes,
  initialWidth,
  children,
}: ChartDownloadsProps): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(initialWidth);
  const [saving, setSaving] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);

  async function save(format: ChartFormat): Promise<void> {
    if (!holder.current || saving) return;
    setSaving(true);
    setFailure(null);
    try {
      await saveChart(holder.current, format, name, { title, notes, width });
    } catch (error) {
      setFailure(`The file could not be made. ${messageOf(error)}`);
    } finally {
      setSaving(false);
    }
  }

  return (
    <div className="flex flex-wrap items-center text-muted text-xs print:hidden">
      <Download aria-hidden className="mr-0.5 size-3.5" />
      {(["svg", "png"] as const).map((format) => (
        <Button
          key={format}
          variant="quiet"
          size="small"
          aria-label={`Download ${title} as ${format.toUpperCase()}`}
          onClick={() => save(format)}
        >
          {format.toUpperCase()}
        </Button>
      ))}
      <select
        aria-label={`Printed width of ${title}`}
        value={width}
        disabled={saving}
        onChange={(event) => setWidth(event.target.value as PrintWidth)}
        className="min-h-7 cursor-pointer rounded-md bg-surface px-1.5 hover:bg-sunken"
      >
        {Object.entries(PRINT_WIDTHS).map(([key, size]) => (
          <option key={key} value={key}>
            {size.name}
          </option>
        ))}
      </select>
      {failure && (
        <span role="alert" className="text-leak">
          {failure}
        </span>
      )}
      <div ref={holder} hidden>
        {saving && (
          <CanvasContext value={{ width: PRINT_WIDTHS[width].pixels, title, forExport: true }}>
            {children}
          </CanvasContext>
        )}
      </div>
    </div>
  );
}
