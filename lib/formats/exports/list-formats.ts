export const LIST_FORMATS = ["csv", "jsonl"] as const;
export type ListFormat = (typeof LIST_FORMATS)[number];

export const LIST_FORMAT_INFO: Record<ListFormat, { name: string; mediaType: string }> = {
  csv: { name: "CSV", mediaType: "text/csv" },
  jsonl: { name: "JSON Lines", mediaType: "application/jsonl" },
};
