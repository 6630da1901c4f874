import { type DrawnChart, standaloneSvg } from "@/lib/formats/shared/standalone-svg";
import { saveFile } from "../tables/save-file";

export type ChartFormat = "svg" | "png";

/** Over 400 dots per inch at the printed size. */
const PNG_SCALE = 4;
/** Browsers refuse a canvas with a longer side. */
const LONGEST_CANVAS_SIDE = 16_000;
const PATIENCE_FRAMES = 600;

/** Waits until the chart inside `holder` stops changing: Recharts loads late and draws in several passes. */
async function settledSvg(holder: HTMLElement): Promise<SVGSVGElement> {
  let [before, calmFrames] = ["", 0];
  for (let frame = 0; frame < PATIENCE_FRAMES; frame++) {
    await new Promise(requestAnimationFrame);
    const svg = holder.querySelector("svg");
    const now = svg?.innerHTML ?? "";
    [before, calmFrames] = [now, now === before ? calmFrames + 1 : 0];
    if (svg && calmFrames >= 4) return svg;
  }
  throw new Error("The chart did not finish drawing.");
}

async function toPng({ text, width, height }: ReturnType<typeof standaloneSvg>): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(text)}`;
  await image.decode();
  const scale = Math.min(PNG_SCALE, LONGEST_CANVAS_SIDE / height);
  const canvas = new OffscreenCanvas(Math.round(width * scale), Math.round(height * scale));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: "image/png" });
}

/** Saves the chart that is drawn inside `holder` as a file. */
export async function saveChart(
  holder: HTMLElement,
  format: ChartFormat,
  name: string,
  about: Pick<DrawnChart, "title" | "notes" | "width">,
): Promise<void> {
  const svg = await settledSvg(holder);
  const serializer = new XMLSerializer();
  const markup = [...svg.children].map((child) => serializer.serializeToString(child)).join("");
  const file = standaloneSvg({ ...about, markup, height: svg.viewBox.baseVal.height });
  const blob = format === "png" ? await toPng(file) : new Blob([file.text], { type: "image/svg+xml" });
  saveFile(`${name}.${format}`, blob);
}
