import type { LayoutName, Mapping, ReadAs } from "@/lib/core/campaigns/labels/reading";
import type { CampaignQuestion } from "@/lib/core/campaigns/questions/question";
import { formatCount } from "@/lib/core/shared/format";
import { quote } from "@/lib/core/shared/text/quote";
import { hasNameOf } from "./columns";
import { type Layout, REASONS } from "./layouts/layout";
import { freeColumns, givenPlan, type Plan, withoutPrefix } from "./mapping/plan";
import { namesAny, planQuestions } from "./mapping/plan-questions";
import { planTable } from "./mapping/plan-table";
import { planTool } from "./mapping/plan-tool";
import { Profile } from "./mapping/profile";
import { type LabelFile, ONLY_QUESTION, quoteSome, type RawLabel, refuse } from "./raw-label";
import { columnKey, nameKey, remembering } from "./spelling";

const MACHINE = new Set(["machine", "model", "llm", "ai", "script", "true", "yes", "1"]);
const VOTER = new Set(["person", "human", "simulated", "false", "no", "0", ""]);

const MAX_LABELS = 1_000_000;
/** A wide table names an item once and an annotator once, but every label carries both. */
const MAX_CHARACTERS = 100_000_000;

export interface ReadLabels extends LabelFile {
  readAs: ReadAs;
}

/** The labels of a table, as far as possible by the user's mapping, and for the rest by what the table shows. */
export function readTable(
  layout: Layout,
  mapping: Mapping,
  questions: readonly CampaignQuestion[] = [],
): ReadLabels {
  const profile = new Profile(layout);
  const given = givenPlan(layout.header, mapping);
  planQuestions(layout, given, questions);
  const plan = layout.tool
    ? planTool(layout, layout.tool, profile, given)
    : planTable(layout, profile, given);
  const readAs = describe(layout, plan, profile);
  const obvious = new Set<string>([REASONS.asked, REASONS.empty, REASONS.record, REASONS.unused]);
  const skipped = layout.tool ? [] : readAs.left_out.filter(({ reason }) => !obvious.has(reason));
  const notRead =
    skipped.length > 0 ? [`Not read as labels: ${quoteSome(skipped.map(({ column }) => column))}.`] : [];
  return {
    labels: labelsIn(layout, plan, questions),
    warnings: [...layout.warnings, ...plan.warnings, ...notRead],
    readAs,
  };
}

function labelsIn(
  { header, rows, tool }: Layout,
  plan: Plan,
  questions: readonly CampaignQuestion[],
): RawLabel[] {
  const positions = new Map(header.map((name, index) => [columnKey(name), index] as const).reverse());
  const names = header.map((name) => (tool?.name === "mturk" ? withoutPrefix(name) : name));
  const onlyName = names[plan.values[0] ?? 0] ?? "";
  const isOnlyQuestion =
    plan.values.length === 1 &&
    (plan.question !== undefined ||
      (hasNameOf("label", onlyName) && tool?.name !== "label_studio" && !namesAny(questions, onlyName)));
  const keyOf = remembering(nameKey);
  const labels: RawLabel[] = [];
  let characters = 0;

  for (const { cells, place } of rows) {
    const cell = (index: number | undefined): string => (index === undefined ? "" : (cells[index] ?? ""));
    const given = plan.values.filter((index) => cell(index).trim() !== "");
    if (given.length === 0) continue;
    const needed = (role: string, index: number | undefined): string =>
      index === undefined
        ? ""
        : cell(index).trim() || refuse(`${place} has a label but no ${role}. Fill in every row.`);
    const item = plan.item.map((index) => needed("item", index)).join(" :: ");
    const [annotator, question] = [needed("annotator", plan.annotator), needed("question", plan.question)];
    const detail = (key: string): string => cell(positions.get(key));
    const machine = isMachine(keyOf(cell(plan.kind)), place);
    const extra = plan.each === "question" && keyOf(detail("extra")) === "true";
    for (const index of given) {
      const name = names[index] ?? "";
      const under = (outer: string): string => (outer ? `${outer} :: ${name}` : name);
      const label = {
        item: plan.each === "item" ? under(item) : item || place,
        annotator: plan.each === "annotator" ? name : annotator || place,
        question: plan.each === "question" && !isOnlyQuestion ? under(question) : question || ONLY_QUESTION,
        label: cell(index),
        machine,
        extra,
        comment: cell(plan.comment),
        place,
        detail,
      };
      characters += label.item.length + label.annotator.length + label.question.length + label.label.length;
      if (labels.push(label) > MAX_LABELS || characters > MAX_CHARACTERS) {
        refuse(
          `A file can have ${formatCount(MAX_LABELS)} labels, with ${formatCount(MAX_CHARACTERS)} characters in them and in their names.`,
        );
      }
    }
  }
  return labels;
}

function isMachine(kind: string, place: string): boolean {
  if (MACHINE.has(kind) || VOTER.has(kind)) return MACHINE.has(kind);
  return refuse(`${place}: the kind of rater must be "person" or "machine", not ${quote(kind)}.`);
}

function describe(layout: Layout, plan: Plan, profile: Profile): ReadAs {
  const name = (column: number | undefined): string | null =>
    column === undefined ? null : profile.name(column);
  const shapes: Record<Plan["each"], LayoutName> = {
    question: "long",
    annotator: "wide",
    item: "raters_in_rows",
  };
  const isPerFile = name(plan.annotator) === layout.fileColumn;
  const values = profile.names(plan.values);
  const unused = layout.tool ? REASONS.record : REASONS.unused;
  return {
    layout: layout.tool?.name ?? (isPerFile ? "per_annotator" : shapes[plan.each]),
    item: profile.names(plan.item),
    annotator: name(plan.annotator),
    question: name(plan.question),
    label: plan.each === "annotator" ? [] : values,
    raters: plan.each === "annotator" ? values : [],
    raters_in_rows: plan.each === "item",
    comment: name(plan.comment),
    rater_kind: name(plan.kind),
    left_out: freeColumns(layout.header, { ...plan, reasons: new Map() }).map((column) => ({
      column: profile.name(column),
      reason: profile.isEmpty(column) ? REASONS.empty : (plan.reasons.get(column) ?? unused),
    })),
  };
}
