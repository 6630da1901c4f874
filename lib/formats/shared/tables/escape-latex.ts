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
  // After "!" or "?" it would turn them upside down.
  "`": "{`}",
};

/** pdfLaTeX has no text glyph for these. */
const MATH: Record<string, string> = {
  "−": "-",
  "≤": "\\leq",
  "≥": "\\geq",
  "≈": "\\approx",
  "≠": "\\neq",
  "→": "\\rightarrow",
  "←": "\\leftarrow",
  "√": "\\surd",
  "∞": "\\infty",
  "×": "\\times",
  "±": "\\pm",
  "·": "\\cdot",
  "²": "^2",
  Δ: "\\Delta",
  α: "\\alpha",
  β: "\\beta",
  γ: "\\gamma",
  δ: "\\delta",
  ε: "\\varepsilon",
  θ: "\\theta",
  κ: "\\kappa",
  λ: "\\lambda",
  μ: "\\mu",
  π: "\\pi",
  ρ: "\\rho",
  σ: "\\sigma",
  τ: "\\tau",
  χ: "\\chi",
};

function escapeCharacter(character: string): string {
  if (MATH[character]) return `$${MATH[character]}$`;
  return REPLACEMENTS[character] ?? ("&%$#_{}".includes(character) ? `\\${character}` : character);
}

/** Text that stays text, on one line, in LaTeX. */
export function escapeLatex(text: string): string {
  return text
    .toWellFormed()
    .normalize("NFC")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replace(/./gu, escapeCharacter)
    .replace(/(?<=^|[ (])"(?=\S)/g, "``")
    .replace(/"/g, "''")
    .replace(/([-,])(?=\1)/g, "$1{}");
}

/** What pdfLaTeX sets only in the T1 encoding, and what it cannot set at all. */
const NEEDS_T1 = /[«»ÐÞðþĄąĐđĘęĮįŊŋŲų‚„‹›]/u;
const BEYOND_PDFLATEX = /[^\n -ſȘ-ț–—‘’‚“”„†‡•…‰‹›€™]|[ĦħĸĿŀŉŦŧſ]/gu;

/** LaTeX code, under comments that say what it needs in order to compile. */
export function withNeeds(packages: readonly string[], lines: readonly string[]): string {
  const code = lines.join("\n");
  const loads = [
    ...(packages.length > 0 ? [`\\usepackage{${packages.join(",")}}`] : []),
    ...(NEEDS_T1.test(code) ? ["\\usepackage[T1]{fontenc}"] : []),
  ];
  const beyond = [...new Set(code.match(BEYOND_PDFLATEX))].slice(0, 20).join(" ");
  return [
    ...(loads.length > 0 ? [`% Needs ${loads.join(" ")}`] : []),
    ...(beyond ? [`% Needs XeLaTeX or LuaLaTeX, and a font that has: ${beyond}`] : []),
    code,
    "",
  ].join("\n");
}

/** A name as part of a `\label`. */
export function labelOf(name: string): string {
  return name.replace(/[^a-z0-9]+/gi, "-");
}
