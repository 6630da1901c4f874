import { BOLD, CHART_FONT, wrap } from "@/lib/core/shared/charts/text";

/** The two widths of a two-column paper. A chart is laid out afresh for each, so its type keeps its size. */
export const PRINT_WIDTHS = {
  column: { name: "One column", pixels: 340, inches: 3.3 },
  page: { name: "Two columns", pixels: 700, inches: 6.8 },
} as const;
export type PrintWidth = keyof typeof PRINT_WIDTHS;

/** A chart that is taller than `inches` is laid out wider and printed smaller, by each of the `steps` in turn. */
export const TALL = { inches: 6, steps: [1, 1.08, 1.16] };

/** Paper is white whatever the reader's theme, and drawing programs do not resolve CSS variables. */
const PRINT_COLORS: Record<string, string> = {
  ink: "#1c1f24",
  muted: "#585e68",
  line: "#d9dce0",
  surface: "#ffffff",
  useful: "#0a6b62",
  leak: "#b13511",
  warn: "#7d5600",
  accent: "#2f4fb8",
};

export interface DrawnChart {
  /** The serialized children of the chart's `svg` element. */
  markup: string;
  /** The size that it was laid out for. */
  pixels: number;
  height: number;
  width: PrintWidth;
  title: string;
  /** What produced the numbers: pool, scorer, definitions, seed. */
  notes: readonly string[];
  /** Draws the title above the chart and the notes below it. Otherwise they are only the file's metadata. */
  framed: boolean;
}

export interface SvgFile {
  text: string;
  /** In the units of its drawing. */
  width: number;
  height: number;
  inches: { width: number; height: number };
}

const MARGIN = 3;
const TITLE = { size: 12.5, lineHeight: 16 };
const NOTE = { size: 9, lineHeight: 11 };

function escapeXml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Only inside tags, so that a name which looks like a variable stays as it is. */
function withPrintColors(markup: string): string {
  return markup.replace(/<[^>]*>/g, (tag) =>
    tag.replace(/var\(--color-([a-z]+)\)/g, (variable, name: string) => PRINT_COLORS[name] ?? variable),
  );
}

function textLines(lines: string[], top: number, type: typeof NOTE, attributes: string): string {
  const texts = lines.map(
    (line, index) => `<text y="${top + type.size + index * type.lineHeight}">${escapeXml(line)}</text>`,
  );
  return `<g font-size="${type.size}" ${attributes}>${texts.join("")}</g>`;
}

/** A chart as an SVG file that needs no style sheet, script or font file. */
export function standaloneSvg(chart: DrawnChart): SvgFile {
  const { pixels, framed } = chart;
  const title = framed ? wrap(chart.title, pixels / BOLD, TITLE.size) : [];
  const notes = framed ? wrap(chart.notes.join(" "), pixels, NOTE.size) : [];
  const gap = framed ? 6 : 0;
  const chartTop = title.length * TITLE.lineHeight + gap;
  const notesTop = chartTop + chart.height + gap;
  const width = pixels + 2 * MARGIN;
  const height = Math.ceil(notesTop + notes.length * NOTE.lineHeight + 2 * MARGIN);
  const across = PRINT_WIDTHS[chart.width].inches;
  const inches = { width: across, height: Number(((across * height) / width).toFixed(3)) };

  const text = [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${inches.width}in" height="${inches.height}in" viewBox="0 0 ${width} ${height}" font-family="${CHART_FONT}">`,
    `<title>${escapeXml(chart.title)}</title>`,
    `<desc>${escapeXml(chart.notes.join("\n"))}</desc>`,
    `<rect width="${width}" height="${height}" fill="${PRINT_COLORS.surface}"/>`,
    `<g transform="translate(${MARGIN} ${MARGIN})">`,
    textLines(title, 0, TITLE, `font-weight="bold" fill="${PRINT_COLORS.ink}"`),
    `<g transform="translate(0 ${chartTop})">${withPrintColors(chart.markup)}</g>`,
    textLines(notes, notesTop, NOTE, `fill="${PRINT_COLORS.muted}"`),
    "</g></svg>\n",
  ].join("\n");
  // XML has no way to write control characters or half a surrogate pair, and names can hold both.
  const wellFormed = text.toWellFormed().replace(/[^\P{Cc}\n\t]|[\uFFFE\uFFFF]/gu, "\uFFFD");
  return { text: wellFormed, width, height, inches };
}
