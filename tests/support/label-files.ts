import { readLabelFile } from "@/lib/formats/campaigns/labels/read-labels";

/** Reads text, bytes, or a value as its JSON. */
export function readContent(content, options) {
  const isBytes = content instanceof Uint8Array;
  const bytes = isBytes
    ? content
    : Buffer.from(typeof content === "string" ? content : JSON.stringify(content));
  return readLabelFile("labels", bytes, options);
}

/** Each label as `item|annotator|question|label`, in order. */
export const spelled = ({ labels }) =>
  labels.map(({ item, annotator, question, label }) => `${item}|${annotator}|${question}|${label}`).sort();

export const labelsIn = async (content, options) => spelled(await readContent(content, options));

export const jsonLines = (records) => records.map((record) => JSON.stringify(record)).join("\n");
