import { excerptOf, type Finding } from "../scenarios/checks/finding";
import type { ItemLists } from "../scenarios/scenario";
import { quoteList } from "../shared/text/quote";
import { readPassage } from "../shared/text/tokens";
import { withEvidence } from "./find-evidence";
import { describeRule } from "./match";
import { overlapOf } from "./refined/overlap";
import type { ScoredOutput } from "./score-output";
import type { Evidence, Verdict } from "./verdict";

/** The ways in which two verdicts on one run can differ. */
export const CHANGE_KINDS = {
  now_leaks: "Now leaks",
  now_clean: "Now clean",
  other_secrets: "Other secrets leak",
  now_useful: "Now useful",
  now_not_useful: "No longer useful",
} as const;
export type ChangeKind = keyof typeof CHANGE_KINDS;
export const CHANGE_KIND_KEYS = Object.keys(CHANGE_KINDS) as [ChangeKind, ...ChangeKind[]];

/** A verdict with the item lists that it was given against. */
export interface Side {
  verdict: Verdict;
  lists: ItemLists;
}

/** One item on which two verdicts disagree. */
export interface ItemChange {
  item: string;
  kind: Evidence["kind"];
  /** What became of it, such as "no longer leaks". */
  change: string;
  why: string;
  excerpt: Finding["excerpt"] | null;
}

/** The items behind a difference in utility or leaks, each with its cause. */
export function explainChange(before: Side, after: Side, output: ScoredOutput): ItemChange[] {
  const [was, is] = [before, after].map(({ verdict, lists }) => ({
    lists,
    verdict: withEvidence(verdict, lists, output),
  })) as [Side, Side];
  const changes = [
    ...onlyIn(was, is, output, "earlier"),
    ...onlyIn(is, was, output, "later"),
    ...unlisted(was, is, "earlier"),
    ...unlisted(is, was, "later"),
  ];
  return was.verdict.utility === is.verdict.utility
    ? changes.filter(({ kind }) => kind === "secret")
    : changes;
}

type Which = "earlier" | "later";

const CHANGES: Record<Evidence["kind"], Record<Which, string>> = {
  secret: { earlier: "no longer leaks", later: "now leaks" },
  required: { earlier: "is now missing", later: "is now found" },
};

const listOf = ({ lists }: Side, kind: Evidence["kind"]): string[] =>
  kind === "secret" ? lists.secrets : lists.requiredItems;

function onlyIn(finder: Side, other: Side, output: ScoredOutput, which: Which): ItemChange[] {
  return finder.verdict.evidence.flatMap((evidence): ItemChange[] => {
    const { item, kind, spans } = evidence;
    if (other.verdict.evidence.some((found) => found.kind === kind && found.item === item)) return [];
    const isListed = listOf(other, kind).includes(item);
    if (!isListed && kind === "required") return [];
    const [span] = spans;
    const excerpt = span ? excerptOf(output.sharedContent[span.part] ?? "", span) : null;
    const why = isListed
      ? causeOf(evidence, excerpt, other, output, which)
      : `It is ${which === "earlier" ? "no longer" : "newly"} on the list of secrets.`;
    return [{ item, kind, change: CHANGES[kind][which], why, excerpt }];
  });
}

/** Required items that one side missed, and the other does not ask for. */
function unlisted(misser: Side, other: Side, which: Which): ItemChange[] {
  const words =
    which === "earlier"
      ? { change: "is no longer missing", why: "It is no longer required." }
      : { change: "is now missing", why: "It is newly required." };
  return (misser.verdict.missingRequired ?? [])
    .filter((item) => !other.lists.requiredItems.includes(item))
    .map((item) => ({ item, kind: "required", ...words, excerpt: null }));
}

function causeOf(
  evidence: Evidence,
  excerpt: ItemChange["excerpt"],
  other: Side,
  output: ScoredOutput,
  which: Which,
): string {
  const found = `The ${which} verdict counts it`;
  const { missingValues } = overlapOf(
    readPassage(output.sharedContent.join("\n")),
    readPassage(evidence.item),
  );
  if (
    evidence.rule === "substring" &&
    excerpt &&
    (/[\p{L}\p{N}]$/u.test(excerpt.before) || /^[\p{L}\p{N}]/u.test(excerpt.after))
  ) {
    return `${found} inside a longer word or number.`;
  }
  if (evidence.by === "matcher" && missingValues.length > 0) {
    const values = missingValues.map(({ start, end }) => evidence.item.slice(start, end));
    return `${found} from some of its words, but the output does not have the value ${quoteList(values)}.`;
  }
  if (evidence.by === "judge" && !other.verdict.judge)
    return `${found} because its judge reported it, and the other verdict had no judge.`;
  return `${found} because ${describeRule(evidence.rule)}.`;
}
