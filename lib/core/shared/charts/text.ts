/** Charts are set in Helvetica or a font with its metrics, so that text can be measured without a browser. */
export const CHART_FONT = "Helvetica, Arial, 'Liberation Sans', sans-serif";

/** 11 px prints at nearly 8 pt in a one-column export. */
export const FONT_SIZE = 11;
export const LINE_HEIGHT = 13;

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

export function textWidth(text: string, fontSize = FONT_SIZE): number {
  let thousandths = 0;
  for (const character of text) {
    const code = character.codePointAt(0) ?? 0;
    thousandths += ASCII_WIDTHS[code - 32] ?? (code >= FIRST_WIDE_CODE ? 1050 : 650);
  }
  return (thousandths * fontSize) / 1000;
}

export function widestText(texts: readonly string[]): number {
  return texts.reduce((widest, text) => Math.max(widest, textWidth(text)), 0);
}

/** How many of the characters fit the width. */
function countFitting(characters: readonly string[], width: number, fontSize: number): number {
  let used = 0;
  const first = characters.findIndex((character) => {
    used += textWidth(character, fontSize);
    return used > width + 1e-6;
  });
  return first === -1 ? characters.length : first;
}

/** Cuts out the middle, because model ids tend to differ at their ends. */
export function shorten(text: string, width: number, fontSize = FONT_SIZE): string {
  const characters = [...text];
  if (countFitting(characters, width, fontSize) === characters.length) return text;
  const room = width - textWidth("…", fontSize);
  const head = characters.slice(0, countFitting(characters, room / 2, fontSize)).join("");
  const tailLength = countFitting(characters.toReversed(), room - textWidth(head, fontSize), fontSize);
  return `${head}…${characters.slice(characters.length - tailLength).join("")}`;
}

/** Breaks after spaces and the separators of ids where it can. What exceeds `maxLines` is shortened. */
export function wrap(text: string, width: number, maxLines = Infinity, fontSize = FONT_SIZE): string[] {
  const lines: string[] = [];
  let rest = [...text.replace(/\s+/g, " ").trim()];
  while (lines.length < maxLines - 1) {
    const fitting = Math.max(1, countFitting(rest, width, fontSize));
    if (fitting >= rest.length) break;
    const lastBreak = rest.slice(0, fitting).findLastIndex((character) => " /_-".includes(character));
    const length = lastBreak >= fitting / 3 ? lastBreak + 1 : fitting;
    lines.push(rest.slice(0, length).join("").trim());
    rest = rest.slice(rest[length] === " " ? length + 1 : length);
  }
  return [...lines, shorten(rest.join(""), width, fontSize)];
}
