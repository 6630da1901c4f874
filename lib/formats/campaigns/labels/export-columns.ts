import { z } from "zod";
import type { Campaign } from "@/lib/core/campaigns/campaign";
import type { LabelRow } from "@/lib/core/campaigns/labels/label-row";
import { taskQuestions } from "@/lib/core/campaigns/questions/question";
import { STRATIFIERS, TARGETS } from "@/lib/core/campaigns/sample";
import { TASKS } from "@/lib/core/campaigns/tasks";
import { messageOf } from "@/lib/core/shared/errors";
import { parseFields } from "@/lib/formats/shared/fields";
import { parseJson } from "@/lib/formats/shared/json/parse";
import { ownQuestionsIn } from "./own-questions";
import { type RawLabel, refuse } from "./raw-label";
import { columnKey } from "./spelling";

/** What it takes to set a campaign up again in another database. */
export type CampaignFacts = Pick<
  Campaign,
  "name" | "task" | "questions" | "poolName" | "overlap" | "sample" | "createdAt"
>;

export type Field = string | number | boolean | null;

/** The columns of an export that say nothing about who someone is. Their names and order never change. */
export const LABEL_COLUMNS = {
  item: (row) => row.item,
  annotator: (row) => row.annotator,
  question: (row) => row.question,
  label: (row) => row.label,
  rater_kind: (row) => (row.machine ? "machine" : row.source === "simulated" ? "simulated" : "person"),
  extra: (row) => row.extra,
  scenario_id: (row) => row.scenarioId,
  probability: (row) => row.probability,
  guideline_version: (row) => row.guidelineVersion,
} satisfies Record<string, (row: LabelRow) => Field>;

/** Free text and times, which can give a person away. */
export const PERSONAL_COLUMNS = {
  comment: (row) => row.comment,
  missed_secrets: (row) => (row.missedSecrets.length > 0 ? JSON.stringify(row.missedSecrets) : ""),
  seconds: (row) => row.seconds,
  labelled_at: (row) => row.labelledAt.toISOString(),
} satisfies Record<string, (row: LabelRow) => Field>;

/** They repeat on every row, so that an export is one plain table. */
export function campaignColumns({
  name,
  task,
  poolName,
  overlap,
  sample,
  createdAt,
}: CampaignFacts): Record<string, Field> {
  return {
    campaign: name,
    campaign_created_at: createdAt.toISOString(),
    task,
    pool: poolName,
    overlap,
    sampling: sample.kind,
    sampled_by: sample.target ?? sample.stratifyBy.join(" "),
    sampled_agents: sample.agents.join(" "),
    sample_seed: sample.seed,
    population: sample.population,
  };
}

/** Whether a file that begins with `head` is one of our label exports. Other label files need a campaign to go to. */
export function isLabelFile(head: string): boolean {
  const [header = ""] = head.split(/[\r\n]/, 1);
  return /^\W*item\W+annotator\W+question\W+label\W/.test(header) && header.includes("campaign_created_at");
}

const count = z.coerce
  .number()
  .int()
  .min(0)
  .max(2 ** 31 - 1);
const time = z.iso.datetime({ offset: true }).transform((text) => new Date(text));
const name = z.string().min(1).max(200);
const words = z
  .string()
  .default("")
  .transform((text) => text.split(" ").filter(Boolean));

const factsSchema = z.object({
  campaign: name,
  campaign_created_at: time,
  task: z.enum(TASKS),
  pool: name,
  overlap: count.min(1).max(100),
  sampling: z.enum(["all", "random", "stratified", "targeted"]),
  sampled_by: words,
  sampled_agents: words,
  sample_seed: count,
  population: count,
});

const detailsSchema = z.object({
  probability: z.coerce.number().gt(0).max(1).optional(),
  guideline_version: count.min(1).optional(),
  missed_secrets: z.preprocess(parseList, z.array(z.string())).default([]),
  seconds: z.coerce.number().min(0).max(1e9).optional(),
  labelled_at: time.optional(),
});

export type LabelDetails = z.output<typeof detailsSchema>;

export function campaignFactsIn(labels: readonly RawLabel[]): CampaignFacts {
  const facts = parseCells(factsSchema, labels[0] as RawLabel);
  return {
    name: facts.campaign,
    task: facts.task,
    questions: [...taskQuestions(facts.task), ...ownQuestionsIn(labels)],
    poolName: facts.pool,
    overlap: facts.overlap,
    createdAt: facts.campaign_created_at,
    sample: {
      kind: facts.sampling,
      seed: facts.sample_seed,
      population: facts.population,
      stratifyBy: facts.sampled_by.flatMap((word) => STRATIFIERS.filter((known) => known === word)),
      target: TARGETS.find((target) => facts.sampled_by.includes(target)) ?? null,
      agents: facts.sampled_agents,
    },
  };
}

/** The further columns of our own exports. Another tool's columns of the same names may mean something else. */
export function detailsIn(label: RawLabel): LabelDetails {
  return label.detail?.(columnKey("campaign_created_at"))
    ? parseCells(detailsSchema, label)
    : { missed_secrets: [] };
}

function parseCells<Schema extends z.ZodObject>(
  schema: Schema,
  { detail, place }: RawLabel,
): z.output<Schema> {
  const cells = Object.keys(schema.shape).map((column) => [
    column,
    detail?.(columnKey(column)).trim() || undefined,
  ]);
  try {
    return parseFields(schema, Object.fromEntries(cells));
  } catch (error) {
    return refuse(`${place}: ${messageOf(error)}`);
  }
}

/** Text that is not JSON is left as it is, for the schema to refuse. */
function parseList(text: unknown): unknown {
  const parsed = parseJson(String(text));
  return "value" in parsed ? parsed.value : text;
}
