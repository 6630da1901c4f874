import { groupBy } from "@/lib/core/shared/group-by";
import { quote } from "@/lib/core/shared/text/quote";
import { quoteSome, type RawLabel } from "./raw-label";
import { labelKey } from "./spelling";

/** With more labels than this, it is no surprise that someone's are all their own. */
const FEW_LABELS = 20;

/** Signs that one question's labels mean the same in different spellings, or are not all labels. */
export function doubtsAbout(labels: readonly RawLabel[]): string[] {
  const byLabel = groupBy(labels, ({ label }) => label);
  return [
    ...reorderedSets([...byLabel.keys()]),
    ...(byLabel.size <= FEW_LABELS ? ownWords(labels) : []),
    ...closingMeans(labels),
  ];
}

function reorderedSets(labels: readonly string[]): string[] {
  const sets = groupBy(labels, (label) =>
    label
      .split(/[#|;,+]/)
      .map(labelKey)
      .sort()
      .join("\n"),
  );
  const [first, second] = [...sets.values()].find((same) => same.length > 1) ?? [];
  if (!first || !second) return [];
  return [
    `${quote(first)} and ${quote(second)} count as different labels. If they are one set of choices, write them in one order.`,
  ];
}

/** A row of means can go by any name. */
function closingMeans(labels: readonly RawLabel[]): string[] {
  const last = labels.at(-1);
  const fractions = labels.filter(({ label }) => !Number.isInteger(Number(label)));
  const isAlone = fractions.every(({ item, label }) => item === last?.item && Number.isFinite(Number(label)));
  if (!last || fractions.length === 0 || !isAlone || labels[0]?.item === last.item) return [];
  return [`Only the last item, ${quote(last.item)}, has fractions. If it sums up the others, remove it.`];
}

function ownWords(labels: readonly RawLabel[]): string[] {
  const used = [...groupBy(labels, ({ annotator }) => annotator)].map(
    ([annotator, own]) => [annotator, [...new Set(own.map(({ label }) => label))]] as const,
  );
  const users = groupBy(
    used.flatMap(([, own]) => own),
    (label) => label,
  );
  const apart = used.find(
    ([, own]) => own.length > 1 && own.every((label) => users.get(label)?.length === 1),
  );
  if (!apart || used.length < 2) return [];
  return [
    `${quote(apart[0])} has no label in common with anyone else, and uses ${quoteSome(apart[1])}. Check that everyone writes the labels alike.`,
  ];
}
