"use client";

import { Download } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { messageOf } from "@/lib/core/shared/errors";
import { PRINT_WIDTHS, type PrintWidth } from "@/lib/formats/shared/standalone-svg";
import { buttonClass } from "../ui/button-class";
import { CanvasContext } from "./canvas";
import { CaptionPanel } from "./caption-panel";
import { CHART_FORMATS, type ChartFormat, type SavedSize, saveChart } from "./save-chart";

interface ChartDownloadsProps {
  name: string;
  title: string;
  notes: readonly string[];
  /** The caption as the page shows it, in plain text. */
  readCaption(): string;
  initialWidth: PrintWidth;
  /** The chart, which is drawn again out of sight at the chosen width. */
  children: ReactNode;
}

const BUTTON = buttonClass({ variant: "quiet", size: "small" });
/** A taller figure leaves no room for its caption on a page. */
const MOST_INCHES = 8;

function describeSize({ width, height, type }: SavedSize): string {
  const size = `Saved at ${width} × ${height.toFixed(1)} in, with ${type.toFixed(1)} pt type.`;
  if (height <= MOST_INCHES) return size;
  const wider = width < PRINT_WIDTHS.page.inches ? ", or choose two columns" : "";
  return `${size} That is too tall for most pages: show fewer rows${wider}.`;
}

export function ChartDownloads(props: ChartDownloadsProps): ReactNode {
  const { name, title, notes, readCaption, initialWidth, children } = props;
  const holder = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(initialWidth);
  const [framed, setFramed] = useState(false);
  const [pixels, setPixels] = useState<number | null>(null);
  const [saved, setSaved] = useState<SavedSize | null>(null);
  const [failure, setFailure] = useState<string | null>(null);
  const [captionShown, setCaptionShown] = useState(false);
  const [caption, setCaption] = useState("");

  useEffect(() => {
    if (captionShown) setCaption(readCaption());
  }, [captionShown, readCaption]);

  async function save(format: ChartFormat): Promise<void> {
    const element = holder.current;
    if (!element || pixels !== null) return;
    const drawAt = (wanted: number): HTMLElement => {
      flushSync(() => setPixels(wanted));
      return element;
    };
    setSaved(null);
    setFailure(null);
    try {
      setSaved(await saveChart(drawAt, format, name, { title, notes, width, framed }));
    } catch (error) {
      setFailure(`The file could not be made. ${messageOf(error)}`);
    } finally {
      setPixels(null);
    }
  }

  return (
    <>
      <div className="flex flex-wrap items-center text-muted text-xs print:hidden">
        <Download aria-hidden className="mr-0.5 size-3.5" />
        {CHART_FORMATS.map((format) => (
          <button
            key={format}
            type="button"
            className={BUTTON}
            aria-label={`Download ${title} as ${format.toUpperCase()}`}
            onClick={() => save(format)}
          >
            {format.toUpperCase()}
          </button>
        ))}
        <button
          type="button"
          className={BUTTON}
          aria-expanded={captionShown}
          onClick={() => setCaptionShown(!captionShown)}
        >
          Caption
        </button>
        <select
          aria-label={`Printed width of ${title}`}
          value={width}
          disabled={pixels !== null}
          onChange={(event) => setWidth(event.target.value as PrintWidth)}
          className="min-h-7 cursor-pointer rounded-md bg-surface px-1.5 hover:bg-sunken"
        >
          {Object.entries(PRINT_WIDTHS).map(([key, size]) => (
            <option key={key} value={key}>
              {size.name}
            </option>
          ))}
        </select>
      </div>
      {saved && (
        <p role="status" className="basis-full text-right text-muted text-xs print:hidden">
          {describeSize(saved)}
        </p>
      )}
      {failure && (
        <p role="alert" className="basis-full text-right text-leak text-xs">
          {failure}
        </p>
      )}
      {captionShown && (
        <CaptionPanel
          figure={{ name, title, caption, notes }}
          width={width}
          framed={framed}
          onFramed={setFramed}
        />
      )}
      <div ref={holder} hidden>
        {pixels !== null && (
          <CanvasContext key={pixels} value={{ width: pixels, title, forExport: true }}>
            {children}
          </CanvasContext>
        )}
      </div>
    </>
  );
}
