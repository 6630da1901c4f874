import { PRINT_WIDTHS, type PrintWidth } from "./standalone-svg";
import { escapeLatex, labelOf, withNeeds } from "./tables/escape-latex";

/** The words that go with a figure, and are not drawn in it. */
export interface FigureText {
  /** The name of its files, less the extension. */
  name: string;
  title: string;
  /** How to read the chart. */
  caption: string;
  /** What produced the numbers: pool, scorer, definitions, seed. */
  notes: readonly string[];
}

/** The title, the caption and the notes as one paragraph. */
export function captionOf({ title, caption, notes }: FigureText): string {
  const sentence = /[.?!]\s*$/.test(title) ? title : `${title}.`;
  return [sentence, caption, ...notes].join(" ").replace(/\s+/g, " ").trim();
}

/** A float that holds the figure's PDF file. */
export function figureLatex(figure: FigureText, width: PrintWidth): string {
  const float = width === "page" ? "figure*" : "figure";
  const inches = `${PRINT_WIDTHS[width].inches}in`;
  return withNeeds(
    ["graphicx"],
    [
      `\\begin{${float}}[tp]`,
      "  \\centering",
      `  \\includegraphics[width=\\ifdim\\linewidth<${inches}\\linewidth\\else${inches}\\fi,height=0.8\\textheight,keepaspectratio]{${figure.name}.pdf}`,
      `  \\caption{${escapeLatex(captionOf(figure))}}`,
      `  \\label{fig:${labelOf(figure.name)}}`,
      `\\end{${float}}`,
    ],
  );
}
