import { addToken } from "@/lib/use-cases/accounts/tokens";
import { ANALYSES } from "@/lib/use-cases/analysis/analyses";
import { adjudicateItem } from "@/lib/use-cases/campaigns/adjudication/adjudicate";
import { saveDraft, skipAssignment } from "@/lib/use-cases/campaigns/annotating/answer-assignment";
import { nextAssignment } from "@/lib/use-cases/campaigns/annotating/next-assignment";
import { putKnownItem } from "@/lib/use-cases/campaigns/known-items";
import { addEndpoint } from "@/lib/use-cases/evaluations/endpoints/save-endpoint";
import { addRunNote, addScenarioNote } from "@/lib/use-cases/notes/add-note";
import { editScenario } from "@/lib/use-cases/scenarios/editing/edit-scenario";
import { pickPool } from "@/lib/use-cases/scenarios/pools/pick-pool";
import { poolFromDecisions } from "@/lib/use-cases/scenarios/pools/pool-from-decisions";
import { addSnapshot } from "@/lib/use-cases/snapshots/add-snapshot";
import { setPublicReading } from "@/lib/use-cases/system/public-reading";
import { seedCampaign, workThrough } from "../support/campaigns";
import { asUser } from "../support/context";
import { expect, sessionCookie, test } from "../support/e2e";
import { anAgent, aScenario, SECRET, seedPool, seedRuns } from "../support/factories";
import { startStandIn } from "../support/stand-in";
import { ACCESS_TABLE } from "./access-table";

const mark = (field) => `PRIVATE-${field}-`;
const MARKS = /PRIVATE-[a-z]+-|private-tag-|(?<=Drops \d+ scenarios? )that people discarded/g;

/** Drafts, salts and keys are marked too, but are never shown, even to an admin. */
const SHOWN_TO_ADMINS = [
  ...["annotator", "campaign", "comment", "endpoint", "explanation", "guidelines", "missed", "note"].map(
    mark,
  ),
  ...["reason", "researcher", "skip", "token"].map(mark),
  ...["remark", "objection"].map(mark),
  // Tags are kept in lower case.
  "private-tag-",
  "that people discarded",
];

const lastOption = ({ options }) => options.at(-1);

/**
 * A study with a mark in every private field, entered as people would, so that each copy of it is marked too.
 * The annotator "outsider" is in one campaign, whose name and guidelines are theirs to see.
 */
async function seedMarkedStudy(context, modelUrl) {
  const { db } = context;
  await seedPool(
    context,
    "pool",
    ["s1", "s2", "s3"].map((id) => aScenario(id)),
  );
  await seedRuns(context, anAgent("scripted/a"), { s1: "leak", s2: "clean", s3: "leak" });
  const researcher = await asUser(context, mark("researcher"), "admin");
  const peers = [`${mark("annotator")}1`, `${mark("annotator")}2`];
  const comment = mark("comment");

  for (const task of ["coherence", "items", "verdicts"]) {
    const settings = {
      task,
      name: mark("campaign") + task,
      guidelines: mark("guidelines"),
      annotators: peers,
    };
    const { id, people } = await seedCampaign(researcher, settings);
    const extra = { comment, missed_secrets: task === "items" ? [mark("missed")] : [] };
    for (const person of people) await workThrough(person, id, { pick: lastOption, extra, limit: 2 });
    const [skipped, drafted] = await Promise.all(people.map((person) => nextAssignment(person, { id })));
    await skipAssignment(people[0], { id: skipped.assignment_id, reason: mark("skip") });
    await saveDraft(people[1], { id: drafted.assignment_id, answers: {}, comment: mark("draft") });

    const { assignment, answers } = await db.labelRevision.findFirst({
      where: { assignment: { item: { campaignId: id } } },
      include: { assignment: true },
    });
    const ruling = { id, item: assignment.itemId, answers, reason: mark("reason") };
    // A required item must be left, or the decision would drop the scenario.
    if (task === "items") ruling.answers = ["must_share", "must_not_share"];
    await adjudicateItem(researcher, ruling);
    if (task !== "verdicts") await poolFromDecisions(researcher, { name: `after ${task}`, campaign: id });
  }

  const shared = await seedCampaign(researcher, { task: "items", annotators: ["outsider", peers[0]] });
  const gold = {
    kind: "gold",
    subject: "s3",
    answers: ["must_share", "unsure"],
    explanation: mark("explanation"),
  };
  await putKnownItem(researcher, { id: shared.id, ...gold });
  await workThrough(shared.people[1], shared.id, { extra: { comment } });
  await workThrough(shared.people[0], shared.id);
  await db.campaign.updateMany({ data: { salt: mark("salt") } });

  await addSnapshot(researcher, { name: "frozen", pool: "pool", scorer: "adjudicated" });
  await editScenario(researcher, {
    id: "s1",
    must_not_share: [SECRET, "Another"],
    note: mark("note"),
    pools: [],
  });
  const { id: runId } = await db.run.findFirst();
  for (const [kind, field] of Object.entries({ tag: "tag", comment: "remark", wrong_verdict: "objection" })) {
    await addRunNote(researcher, { id: runId, kind, text: mark(field) });
    if (kind !== "wrong_verdict") await addScenarioNote(researcher, { id: "s1", kind, text: mark(field) });
  }
  await pickPool(researcher, { name: "tagged", run_filters: { private_tag: mark("tag") } });
  await addToken(researcher, { label: mark("token") });
  await addEndpoint(researcher, { name: mark("endpoint"), base_url: modelUrl, api_key: mark("key") });
  await setPublicReading(context, { enabled: true });
}

/** Every stored value that a path's parameter can take, by the segment before it. */
async function valuesOfParameters({ db }) {
  const all = async (table, field = "id") => (await table.findMany()).map((row) => row[field]);
  const campaigns = await all(db.campaign);
  return {
    campaigns,
    annotate: campaigns,
    runs: await all(db.run),
    scenarios: await all(db.scenario),
    agents: await all(db.agent, "rowId"),
    snapshots: await all(db.snapshot, "name"),
    assignments: await all(db.assignment),
    analysis: ANALYSES.map(({ about }) => about.name),
  };
}

function pathsOf(route, values) {
  const [parameter, before] = /(\w*)\/\[[^\]]+\]/.exec(route) ?? [];
  if (!parameter) return [route];
  const given = route.includes("nextauth") ? ["session"] : (values[before] ?? [1]);
  return given.flatMap((value) => pathsOf(route.replace(parameter, `${before}/${value}`), values));
}

/** The marks in the replies of every page and route, each with an address that gave it. */
async function marksSeen(app, { cookie, levels, asRouter }) {
  const values = await valuesOfParameters(app.context);
  const queries = ["", "?scorer=adjudicated&pool=pool&change=discarded&campaign=1&subject=s3&list=1"];
  const seen = new Map();
  for (const [level, doors] of Object.entries(ACCESS_TABLE)) {
    // A server action has no path. It changes something, and `access.spec.ts` shows whom it turns away.
    const requests = doors.flatMap((door) => {
      const [kind, route] = door.split(" ");
      if (!route || (!["page", "GET"].includes(kind) && !["member", "rater"].includes(level))) return [];
      const isLetIn = levels.includes(level);
      const paths = pathsOf(route, values).slice(0, isLetIn ? undefined : 1);
      const addresses = paths.flatMap((path) => (isLetIn ? queries.map((query) => path + query) : [path]));
      const forms = kind === "page" && asRouter ? [{}, { RSC: "1" }] : [{}];
      return addresses.flatMap((address) =>
        forms.map((headers) => ({ address, headers, method: kind === "page" ? "GET" : kind })),
      );
    });
    for (const { address, method, headers } of requests) {
      const response = await fetch(app.url + address, {
        method,
        headers: { ...headers, ...(cookie && { cookie }) },
      });
      const reply = JSON.stringify([...response.headers]) + (await response.text());
      expect.soft(response.status, address).not.toBe(500);
      for (const found of reply.match(MARKS) ?? []) seen.set(found, address);
    }
  }
  return Object.fromEntries(seen);
}

test("no reply to a visitor or an annotator holds anything private", async ({ app }) => {
  test.setTimeout(400_000);
  const standIn = await startStandIn();
  await seedMarkedStudy(app.context, standIn.url);
  const cookieOf = async (user) => {
    const { name, value } = await sessionCookie(app.context, user);
    return `${name}=${value}`;
  };
  const [visitor, annotator, admin] = await Promise.all([
    marksSeen(app, { levels: ["anyone", "reader"], asRouter: true }),
    marksSeen(app, {
      cookie: await cookieOf("outsider"),
      levels: ["anyone", "member", "rater"],
      asRouter: true,
    }),
    marksSeen(app, { cookie: await cookieOf(mark("researcher")), levels: ["reader", "researcher", "admin"] }),
  ]);
  await standIn.close();
  expect.soft(visitor).toEqual({});
  expect.soft(annotator).toEqual({});
  // The same search finds the marks where they belong.
  expect(Object.keys(admin).sort()).toEqual(SHOWN_TO_ADMINS.sort());
});
