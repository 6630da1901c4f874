import { setTimeout as sleep } from "node:timers/promises";
import type { AssignmentView } from "@/lib/core/campaigns/annotating/assignment";
import type { Participation } from "@/lib/core/campaigns/crowd/crowd";
import { seededRandom } from "@/lib/core/shared/statistics/random";
import { readLabels } from "@/lib/db/campaigns/labels/read-labels";
import { readItems } from "@/lib/db/campaigns/read-items";
import { signIn } from "../client";
import { type Figures, median, percentile, timed } from "../figure";
import type { Instance } from "../instance";
import { POOL, syntheticScenarios, writeScenarios } from "../synthetic/files";

const PARTICIPANTS = Number(process.env.LEAKBOARD_BENCH_PARTICIPANTS ?? 200);
/** 200 arrive in 50 seconds. */
const ARRIVAL_MS = 250;
/** Far faster than a person, but slow enough that all 200 are at work at once. */
const ITEM_MS = 5000;
const QUOTA = 10;
const OVERLAP = 5;
const GOLD = 2;
/** One participant in this many gets every gold item wrong, so that their slots must be filled again. */
const CARELESS_EVERY = 20;
/** The quotas leave room for those, and for the last to arrive to find work. */
const ITEMS = Math.floor((0.85 * PARTICIPANTS * QUOTA) / OVERLAP);

/** Simulated participants go from the link to their code, and the labels are then counted. */
export async function* measureCrowd(instance: Instance): Figures {
  const { id, link, url } = await openStudy(instance);
  const joins: number[] = [];
  const saves: number[] = [];
  const start = performance.now();
  let lastJoined = start;

  async function takePart(index: number): Promise<void> {
    const random = seededRandom(`participant ${index}`);
    const isCareless = index % CARELESS_EVERY === 0;
    const participant_id = `synthetic-${index}`;
    let key: string | undefined;
    async function send<Reply>(method: string, path: string, body: object = {}): Promise<Reply> {
      const headers = { "content-type": "application/json", ...(key && { authorization: `Bearer ${key}` }) };
      const response = await fetch(`${url}/api/v1${path}`, { method, headers, body: JSON.stringify(body) });
      const text = await response.text();
      if (!response.ok) throw new Error(`${method} ${path} failed with status ${response.status}: ${text}`);
      return JSON.parse(text || "null");
    }
    async function openPage(cookie: string, expected: string): Promise<void> {
      const page = await fetch(`${url}${link}?PROLIFIC_PID=${participant_id}`, { headers: { cookie } });
      if (!(await page.text()).includes(expected))
        throw new Error(`${participant_id} did not see "${expected}".`);
    }

    await sleep(index * ARRIVAL_MS);
    joins.push(
      await timed(async () => {
        await openPage("", "I agree to take part");
        ({ key } = await send<{ key: string }>("POST", link, { participant_id, consent_version: 1 }));
        await openPage(`participant-key=${key}`, "A little about you");
      }),
    );
    lastJoined = performance.now();
    await send("PUT", "/participant/survey", { answers: { group: "a" } });
    await openPage(`participant-key=${key}`, "Your progress");

    let due = performance.now();
    let view = await send<AssignmentView | null>("POST", `/campaigns/${id}/next`);
    while (view) {
      // Timed from when the answer was due, so a slow server cannot hide by slowing its participants down.
      due += ITEM_MS * (0.5 + random());
      await sleep(Math.max(0, due - performance.now()));
      const answers = Object.fromEntries(
        view.questions.map(({ key, options }) => [key, options[isCareless ? 1 : 0]]),
      );
      const path: string = `/assignments/${view.assignment_id}/answer`;
      view = (await send<{ next: AssignmentView | null }>("PUT", path, { answers, next_in: id })).next;
      saves.push(performance.now() - due);
      // As in the browser: an item may come free between the last answer and the request for the code.
      while (!view && (await send<Participation>("POST", "/participant/finish")).step === "working")
        view = await send("POST", `/campaigns/${id}/next`);
    }
    const { handover } = await send<Participation>("POST", "/participant/finish");
    const mayGet = isCareless ? ["OUT", "DONE"] : ["DONE"];
    if (!mayGet.includes(handover?.code ?? ""))
      throw new Error(`${participant_id} got the code ${handover?.code}.`);
    await openPage(`participant-key=${key}`, "Your code is");
  }
  await Promise.all(Array.from({ length: PARTICIPANTS }, (_, index) => takePart(index)));

  const labels = [...(await readLabels(instance.context.db, id)).values()];
  const exact = labels.filter((given) => given.length === OVERLAP).length;
  if (exact !== ITEMS) throw new Error(`Only ${exact} of ${ITEMS} items have exactly ${OVERLAP} labels.`);
  yield {
    what: `Until all ${PARTICIPANTS} have joined`,
    value: (lastJoined - start) / 1000,
    unit: "s",
    under: 60,
  };
  yield {
    what: "Open the link, consent and see the survey, p95",
    value: percentile(joins, 0.95),
    unit: "ms",
  };
  yield { what: "A participant's save with the next item, median", value: median(saves), unit: "ms" };
  yield {
    what: "A participant's save with the next item, p95",
    value: percentile(saves, 0.95),
    unit: "ms",
    under: 200,
  };
}

async function openStudy(instance: Instance): Promise<{ id: number; link: string; url: string }> {
  await instance.leakboard([
    "import",
    await writeScenarios(instance.folder, syntheticScenarios(ITEMS + GOLD)),
  ]);
  const admin = await signIn(instance);
  const campaign = { name: "Synthetic", task: "items", pool: POOL, overlap: OVERLAP, crowd: true };
  const { id } = await admin.send<{ id: number }>("POST", "/api/v1/campaigns", campaign);
  const path = `/api/v1/campaigns/${id}`;
  const { db } = instance.context;
  await db.campaign.update({ where: { id }, data: { goldEvery: QUOTA / GOLD } });
  for (const { name, questions } of (await readItems(db, id)).slice(0, GOLD)) {
    const answers = questions.map(() => "must_share");
    await admin.send("PUT", `${path}/known-items`, { subject: name, kind: "gold", answers });
  }
  const { link } = await admin.send<{ link: string }>("PUT", `${path}/crowd`, {
    consent: "Synthetic participants have nothing to consent to.",
    cap: PARTICIPANTS,
    quota: QUOTA,
    id_parameter: "PROLIFIC_PID",
    survey: [{ key: "group", text: "Which group?", options: ["a", "b"] }],
    gold_threshold: 50,
    gold_minimum: 1,
    completion_code: "DONE",
    screen_out_code: "OUT",
  });
  return { id, link, url: admin.url };
}
