import { execFile, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";

const works = (program, ...args) => spawnSync(program, args).status === 0;

export const hasTex = works("pdflatex", "--version") && works("kpsewhich", "booktabs.sty");
export const hasPoppler = works("pdftotext", "-v");

/** The text of each page of a PDF file. */
export function pdfPages(path) {
  return spawnSync("pdftotext", ["-layout", path, "-"], { encoding: "utf8" }).stdout.split("\f").slice(0, -1);
}

/**
 * Compiles exports into `paper.pdf`, with only the packages that their comments ask for. `faults` has TeX's
 * errors, and its warnings of anything that is missing or runs off the page.
 */
export async function compile(folder, exports, classOptions = "") {
  const needs = new Set(exports.flatMap((text) => /^% Needs (\\usepackage.*)/m.exec(text)?.[1] ?? []));
  const paper = [
    `\\documentclass[${classOptions}]{article}`,
    ...needs,
    "\\begin{document}",
    ...exports.map((text) => `Before.\n\n${text}\nAfter.\\clearpage`),
    "\\end{document}",
  ];
  writeFileSync(join(folder, "paper.tex"), paper.join("\n"));
  const flags = ["-interaction=nonstopmode", "-no-shell-escape", "paper.tex"];
  // A longtable learns its widths in the first pass. A failure is read from the log.
  for (const _pass of [1, 2]) await promisify(execFile)("pdflatex", flags, { cwd: folder }).catch(() => {});
  const log = readFileSync(join(folder, "paper.log"), "utf8");
  return {
    faults: log.match(/^(!|Overfull|Missing character|LaTeX Warning: Float too large).*/gm) ?? [],
    pages: Number(/\((\d+)\s+pages?/.exec(log)?.[1]),
    path: join(folder, "paper.pdf"),
  };
}
