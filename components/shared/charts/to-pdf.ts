import regular from "@expo-google-fonts/arimo/400Regular/Arimo_400Regular.ttf";
import italic from "@expo-google-fonts/arimo/400Regular_Italic/Arimo_400Regular_Italic.ttf";
import bold from "@expo-google-fonts/arimo/700Bold/Arimo_700Bold.ttf";
import { jsPDF } from "jspdf";
import { svg2pdf } from "svg2pdf.js";
import type { SvgFile } from "@/lib/formats/shared/standalone-svg";

/** It has Helvetica's widths, and the Latin, Greek and Cyrillic scripts. A PDF reader's own fonts lack even ł. */
const FONT = "Arimo";
const STYLES = { bold, italic, normal: regular };
const POINTS_PER_INCH = 72;

function addFont(pdf: jsPDF, style: string, bytes: Uint8Array): void {
  pdf.addFileToVFS(style, btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")));
  pdf.addFont(style, FONT, style);
}

/** jsPDF would leave out, without a word, whatever the font lacks. */
function checkCharacters(pdf: jsPDF, svg: Element): void {
  const font = pdf.setFont(FONT, "normal").getFont().metadata;
  const drawn = [...svg.querySelectorAll("text")].map((text) => text.textContent).join("");
  const missing = [...new Set(drawn)].filter((character) => !font.characterToGlyph(character.codePointAt(0)));
  if (missing.length > 0) {
    throw new Error(`The PDF's font lacks ${missing.slice(0, 8).join(" ")}. Choose SVG or PNG.`);
  }
}

/** A chart as a vector PDF of its printed size, with its text as text and its fonts embedded. */
export async function toPdf({ text, inches }: SvgFile): Promise<Blob> {
  const [width, height] = [inches.width * POINTS_PER_INCH, inches.height * POINTS_PER_INCH];
  const pdf = new jsPDF({
    unit: "pt",
    format: [width, height],
    orientation: width > height ? "landscape" : "portrait",
    compress: true,
    putOnlyUsedFonts: true,
  });
  for (const [style, bytes] of Object.entries(STYLES)) addFont(pdf, style, bytes);

  const svg = new DOMParser().parseFromString(text.normalize("NFC"), "image/svg+xml").documentElement;
  checkCharacters(pdf, svg);
  // The browser measures the text, in the first of these that it has.
  for (const element of [svg, ...svg.querySelectorAll("[font-family]")]) {
    element.setAttribute("font-family", `${FONT}, ${element.getAttribute("font-family")}`);
  }
  const textOf = (tag: string): string => svg.querySelector(tag)?.textContent ?? "";
  pdf.setProperties({ title: infoText(textOf("title")), subject: infoText(textOf("desc")) });
  await svg2pdf(svg, pdf, { width, height });
  // Tools that merge PDF files take fonts of one name for one font.
  for (const style of Object.keys(STYLES)) pdf.setFont(FONT, style).getFont().fontName = `${FONT}-${style}`;
  return pdf.output("blob");
}

/** A PDF's metadata is UTF-16, byte by byte after a byte order mark. */
function infoText(text: string): string {
  return `\uFEFF${text}`.replace(/[\s\S]/g, (unit) =>
    String.fromCharCode(unit.charCodeAt(0) >> 8, unit.charCodeAt(0) & 0xff),
  );
}
