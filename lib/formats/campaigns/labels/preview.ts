import type { Mapping, ReadAs } from "@/lib/core/campaigns/labels/reading";
import { isAppError } from "@/lib/core/shared/errors";
import type { Layout } from "./layouts/layout";
import { Ambiguity } from "./mapping/plan";
import type { RawLabel } from "./raw-label";
import { type ReadOptions, readLayout } from "./read-labels";

const EXAMPLES = 3;
const EXAMPLE_ROWS = 200;
const LABELS_SHOWN = 5;
const LONGEST_TEXT = 80;

/** How a file is read, for someone to check and change. */
export interface Preview {
  columns: { name: string; examples: string[] }[];
  /** Null where it cannot be read. */
  read_as: ReadAs | null;
  /** Why it cannot be read, or cannot be used as it was read. */
  problem: string | null;
  /** Mappings that would each settle the problem. */
  choices: Mapping[];
  warnings: string[];
  counts: Record<"labels" | "items" | "annotators" | "questions", number>;
  first_labels: Record<"item" | "annotator" | "question" | "label", string>[];
}

/**
 * Reads a table, and hands its labels to `work`. A refusal by either becomes the preview's `problem`, since
 * another mapping may mend it.
 */
export function previewOf<Result>(
  layout: Layout,
  options: ReadOptions,
  work: (labels: RawLabel[], readAs: ReadAs) => Result,
): { preview: Preview; result: Result | null } {
  const preview: Preview = {
    columns: columnsOf(layout),
    read_as: null,
    problem: null,
    choices: [],
    warnings: [],
    ...about([]),
  };
  try {
    const { labels, warnings, readAs } = readLayout(layout, options);
    Object.assign(preview, { read_as: readAs, warnings, ...about(labels) });
    return { preview, result: work(labels, readAs) };
  } catch (error) {
    if (!isAppError(error) || error.code !== "invalid_input") throw error;
    const doubt =
      error instanceof Ambiguity ? { problem: error.reason, choices: error.choices.slice(0, 6) } : {};
    return { preview: { ...preview, problem: error.message, ...doubt }, result: null };
  }
}

function short(text: string): string {
  return text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT).toWellFormed()}…` : text;
}

function columnsOf({ header, rows }: Layout): Preview["columns"] {
  const top = rows.slice(0, EXAMPLE_ROWS);
  return header.map((name, column) => {
    const values = new Set(top.map(({ cells }) => cells[column]?.trim() ?? "").filter(Boolean));
    return { name, examples: [...values].slice(0, EXAMPLES).map(short) };
  });
}

function about(labels: readonly RawLabel[]): Pick<Preview, "counts" | "first_labels"> {
  const count = (part: "item" | "annotator" | "question"): number =>
    new Set(labels.map((label) => label[part])).size;
  return {
    counts: {
      labels: labels.length,
      items: count("item"),
      annotators: count("annotator"),
      questions: count("question"),
    },
    first_labels: labels.slice(0, LABELS_SHOWN).map(({ item, annotator, question, label }) => ({
      item: short(item),
      annotator: short(annotator),
      question: short(question),
      label: short(label),
    })),
  };
}
