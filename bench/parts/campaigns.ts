import { setTimeout as sleep } from "node:timers/promises";
import { judgedName } from "@/lib/core/campaigns/labels/label-row";
import { seededRandom } from "@/lib/core/shared/statistics/random";
import { readItems } from "@/lib/db/campaigns/read-items";
import { csvText } from "@/lib/formats/shared/tables/to-csv";
import { type Client, signIn } from "../client";
import { type Figures, median, percentile, timed, timings } from "../figure";
import type { Instance } from "../instance";
import { POOL } from "../synthetic/files";
import { pick } from "../synthetic/text";

const ANNOTATORS = 50;
/** Node takes a few hundred requests to compile a route fully. */
const WARM_UP_ROUNDS = 20;
const SECONDS = 30;
const LABELS = 50_000;

interface Assignment {
  assignment_id: string;
  questions: { key: string; options: string[] }[];
}

/** A campaign on verdicts, which is the task with the most to read for each item. */
async function openCampaign(admin: Client, settings: object): Promise<number> {
  const campaign = {
    name: "Synthetic",
    task: "verdicts",
    pool: POOL,
    overlap: 3,
    sample_size: 1400,
    ...settings,
  };
  return (await admin.send<{ id: number }>("POST", "/api/v1/campaigns", campaign)).id;
}

export async function* measureAnnotation(instance: Instance): Figures {
  const names = Array.from({ length: ANNOTATORS }, (_, index) => `synthetic-annotator-${index}`);
  const clients: Client[] = [];
  for (const name of names) clients.push(await signIn(instance, name, "annotator"));
  const admin = await signIn(instance);
  const started = performance.now();
  const id = await openCampaign(admin, { annotators: names });
  yield { what: "Drawing a sample and opening its campaign", value: performance.now() - started, unit: "ms" };

  const random = seededRandom("answers");
  const next = (client: Client): Promise<Assignment> => client.send("POST", `/api/v1/campaigns/${id}/next`);
  const held: Assignment[] = [];
  for (const client of clients) held.push(await next(client));

  async function answer(client: Client, index: number): Promise<void> {
    const { assignment_id: id, questions } = held[index] as Assignment;
    const answers = Object.fromEntries(questions.map(({ key, options }) => [key, pick(random, options)]));
    await client.send("PUT", `/api/v1/assignments/${id}/answer`, { answers });
    held[index] = await next(client);
  }
  for (let round = 0; round < WARM_UP_ROUNDS; round++) await Promise.all(clients.map(answer));

  const start = performance.now();
  async function annotate(client: Client, index: number): Promise<number[]> {
    const phase = 1000 * random();
    const times = [];
    for (let second = 0; second < SECONDS; second++) {
      // Timed from when the answer was due, so a slow server cannot hide by slowing its annotators down.
      const due = start + phase + 1000 * second;
      await sleep(Math.max(0, due - performance.now()));
      await answer(client, index);
      times.push(performance.now() - due);
    }
    return times;
  }
  const times = (await Promise.all(clients.map(annotate))).flat();
  yield { what: "Save a label and get the next item, median", value: median(times), unit: "ms" };
  yield {
    what: "Save a label and get the next item, p95",
    value: percentile(times, 0.95),
    unit: "ms",
    under: 200,
  };
}

export async function* measureAgreement(instance: Instance): Figures {
  const admin = await signIn(instance);
  const id = await openCampaign(admin, { paused: true });
  const path = `/api/v1/campaigns/${id}`;
  const file = await syntheticLabels(instance, id);
  const storing = await timed(async () => {
    const { added } = await admin.send<{ added: number }>("POST", `${path}/labels?name=synthetic.csv`, file);
    if (added !== LABELS) throw new Error(`${added} of ${LABELS} labels were stored.`);
  });
  yield { what: "Importing 50,000 labels", value: storing, unit: "ms" };

  const paths = {
    "Agreement with intervals": `${path}/agreement`,
    "Export as CSV": `${path}/labels`,
    "The agreement page": `/campaigns/${id}/agreement`,
  };
  for (const [what, path] of Object.entries(paths)) {
    yield { what, value: median(await timings(3, () => admin.get(path))), unit: "ms", under: 2000 };
  }
}

/** Raters take turns at every question, and give its own answer four times in five. */
async function syntheticLabels({ context }: Instance, campaignId: number): Promise<string> {
  const random = seededRandom("labels");
  const asked = (await readItems(context.db, campaignId)).flatMap(({ name, questions }, position) =>
    questions.map(({ question, subject, definition: { options } }) => ({
      item: judgedName(name, subject),
      question,
      position,
      options,
      answer: pick(random, options),
    })),
  );
  const rows = Array.from({ length: LABELS }, (_, index) => {
    const { item, question, position, options, answer } = asked[
      index % asked.length
    ] as (typeof asked)[number];
    const rater = (position + Math.floor(index / asked.length)) % ANNOTATORS;
    return [item, `synthetic-rater-${rater}`, question, random() < 0.8 ? answer : pick(random, options)];
  });
  return csvText([["item", "annotator", "question", "label"], ...rows]);
}
