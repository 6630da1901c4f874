const REPLACEMENTS: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",

  // At the start of a row, a bare bracket or star would be read as an option of the line break before it.
  "[": "{[}",
  "]": "{]}",
  "*": "{*}",
  // pdfLaTeX has no text glyph for these.
  "−": "$-$",
  "≤": "$\\leq$",
  "≥": "$\\geq$",
  "≈": "$\\approx$",
  "→": "$\\rightarrow$",
  "√": "$\\surd$",
  Δ: "$\\Delta$",
  α: "$\\alpha$",
  κ: "$\\kappa$",
  λ: "$\\lambda$",
  ρ: "$\\rho$",
  τ: "$\\tau$",
};

/** Text that stays text, on one line, in LaTeX. */
export function escapeLatex(text: string): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replace(
      /./gu,
      (character) =>
        REPLACEMENTS[character] ?? ("&%$#_{}".includes(character) ? `\\${character}` : character),
    )
    .replace(/-(?=-)/g, "-{}");
}
