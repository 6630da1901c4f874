export const TABLE_FORMATS = ["csv", "json", "markdown", "latex"] as const;
export type TableFormat = (typeof TABLE_FORMATS)[number];

export const TABLE_FORMAT_INFO: Record<TableFormat, { name: string; extension: string; mediaType: string }> =
  {
    csv: { name: "CSV", extension: "csv", mediaType: "text/csv" },
    json: { name: "JSON", extension: "json", mediaType: "application/json" },
    markdown: { name: "Markdown", extension: "md", mediaType: "text/markdown" },
    latex: { name: "LaTeX", extension: "tex", mediaType: "application/x-tex" },
  };

/** Excel reads a CSV file as UTF-8 only if it starts with this. Pages add it; scripts get the file without. */
export const BYTE_ORDER_MARK = "\uFEFF";
