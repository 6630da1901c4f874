import { LAYOUTS, type ReadAs } from "@/lib/core/campaigns/labels/reading";
import { groupBy } from "@/lib/core/shared/group-by";
import { quoteSome } from "./raw-label";

/** How a file was read, as a line for each part that its columns play. */
export function describeReading(readAs: ReadAs): string[] {
  const {
    layout,
    item,
    annotator,
    question,
    label,
    raters,
    raters_in_rows: inRows,
    comment,
    rater_kind,
  } = readAs;
  const line = (part: string, names: (string | null)[], otherwise?: string): string[] => {
    const given = names.filter((name) => name !== null);
    const text = given.length > 0 ? quoteSome(given) : otherwise;
    return text ? [`${part}: ${text}`] : [];
  };
  return [
    `Read as ${LAYOUTS[layout]}`,
    ...line("Item", item, inRows ? undefined : "each row"),
    ...(raters.length > 0 ? line("Annotators", raters) : line("Annotator", [annotator], "each row")),
    ...line("Question", [question]),
    ...line(inRows ? "Labels, a column for each item" : "Label", label),
    ...line("Comment", [comment]),
    ...line("Kind of rater", [rater_kind]),
    ...[...groupBy(readAs.left_out, ({ reason }) => reason)].flatMap(([reason, own]) =>
      line(
        `Left out (${reason})`,
        own.map(({ column }) => column),
      ),
    ),
  ];
}
