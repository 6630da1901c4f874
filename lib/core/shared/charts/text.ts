/** Charts are set in Helvetica or a font with its metrics, so that text can be measured without a browser. */
export const CHART_FONT = "Helvetica, Arial, 'Liberation Sans', sans-serif";

/** 11 px prints at nearly 8 pt in a one-column export. */
export const FONT_SIZE = 11;
export const LINE_HEIGHT = 12;

/** Helvetica's advance widths in thousandths of an em, from the space to the tilde. */
const ASCII_WIDTHS = [
  278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556, 556, 556,
  556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667, 611, 778, 722, 278,
  500, 667, 556, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 278, 278, 278, 469,
  556, 333, 556, 556, 500, 556, 556, 278, 556, 556, 222, 222, 500, 222, 833, 556, 556, 556, 556, 333, 500,
  278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584,
];

/** From here on come dashes, ideographs and emoji, which are about one em wide. */
const FIRST_WIDE_CODE = 0x2000;

/** Bold type runs about this much wider than it is measured. */
export const BOLD = 1.08;

export function textWidth(text: string, fontSize = FONT_SIZE): number {
  let thousandths = 0;
  // A letter with accents is as wide as the letter.
  for (const character of text.normalize("NFD")) {
    const code = character.codePointAt(0) ?? 0;
    if (code >= 0x300 && code < 0x370) continue;
    thousandths += ASCII_WIDTHS[code - 32] ?? (code >= FIRST_WIDE_CODE ? 1050 : 700);
  }
  return (thousandths * fontSize) / 1000;
}

export function widestText(texts: readonly string[], fontSize = FONT_SIZE): number {
  return texts.reduce((widest, text) => Math.max(widest, textWidth(text, fontSize)), 0);
}

const AFTER_WORD = /(?<=[/ _:@=,-])/;

/** Ways to divide a text, from the best place for a break to the worst. A "+" stays with what it adds. */
const DIVISIONS = [
  /(?<= )(?=[+(])/,
  /(?<=[^+] )/,
  /(?<=\/)/,
  /(?<=[/_:@=,-]|[^+] )/,
  AFTER_WORD,
  /(?=\P{M})/u,
];

function tidy(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

/** Fills lines with the pieces of one division. Only a piece that is wider than a line is divided further. */
function fill(text: string, fits: (line: string) => boolean, level: number): string[] {
  const divide = (piece: string, at: number): string[] => {
    const division = DIVISIONS[at];
    return !division || fits(piece) ? [piece] : piece.split(division).flatMap((part) => divide(part, at + 1));
  };
  const lines: string[] = [];
  for (const piece of divide(text, level)) {
    const joined = (lines.at(-1) ?? "") + piece;
    if (lines.length > 0 && fits(joined)) lines[lines.length - 1] = joined;
    else lines.push(piece);
  }
  return lines.map((line) => line.trim());
}

/**
 * All of a text, in as few lines as the width allows, broken at the best places that keep them so few.
 * A word is divided only if it is wider than a line.
 */
export function wrap(text: string, width: number, fontSize = FONT_SIZE): string[] {
  const fits = (line: string): boolean => textWidth(line.trimEnd(), fontSize) <= width + 1e-6;
  const whole = tidy(text);
  if (fits(whole)) return [whole];
  return [0, 1, 3]
    .map((level) => fill(whole, fits, level))
    .reduce((best, lines) => (lines.length < best.length ? lines : best));
}

/** The least width at which no word of the texts is divided. */
export function widestWord(texts: readonly string[], fontSize = FONT_SIZE): number {
  const words = texts.flatMap((text) => tidy(text).split(AFTER_WORD));
  return widestText(
    words.map((word) => word.trim()),
    fontSize,
  );
}

/** The width of a column of names: what they need within `wanted`, or up to `most` if that keeps a word whole. */
export function columnWidth(names: readonly string[], wanted: number, most = wanted * 1.3): number {
  const room = Math.max(wanted, Math.min(most, widestWord(names)));
  return widestText(names.flatMap((name) => wrap(name, room)));
}

/** The height of a text that is wrapped to a width. */
export function textHeight(text: string, width: number, lineHeight = LINE_HEIGHT): number {
  return wrap(text, width).length * lineHeight;
}
