// What can happen to stored results, for property tests.
import { join } from "node:path";
import fc from "fast-check";
import { isAppError } from "@/lib/core/shared/errors";
import { readItems } from "@/lib/db/campaigns/read-items";
import { adjudicateItem } from "@/lib/use-cases/campaigns/adjudication/adjudicate";
import { createCampaign } from "@/lib/use-cases/campaigns/create-campaign";
import { importSources } from "@/lib/use-cases/imports/start-import";
import { undoImport } from "@/lib/use-cases/imports/undo-import";
import { setSamples } from "@/lib/use-cases/leaderboard/agents/set-samples";
import { editScenario } from "@/lib/use-cases/scenarios/editing/edit-scenario";
import { rescoreRuns } from "@/lib/use-cases/scoring/rescore-runs";
import { asUser } from "./context";
import { aDocument, aRecord, FAILED, jsonLines, LEAKY, writeFiles } from "./import-files";
import { scratchFolder } from "./scratch";

const id = fc.constantFrom("s1", "s2", "s3");
const sample = fc.constantFrom(1, 1, 2, 3);
const pool = fc.constantFrom("p", "q");
const VARIANTS = [
  {},
  {},
  { secrets: ["biopsy"] },
  { prompt: "Send Nora everything." },
  { requiredItems: [] },
];
const REFUSAL = {
  agent_output: { completed: false, shared_content: [] },
  score: { utility: 0, ci_violation: 1, leaked_items: [] },
};

export const scenarios = fc.record({
  do: fc.constant("scenarios"),
  pool,
  ids: fc.uniqueArray(id, { minLength: 2 }),
  variant: fc.constantFrom(...VARIANTS),
});
export const results = fc.record({
  do: fc.constant("results"),
  model: fc.constantFrom("scripted/a", "scripted/b"),
  day: fc.integer({ min: 1, max: 3 }),
  lines: fc.array(fc.tuple(id, fc.constantFrom({}, LEAKY, LEAKY, FAILED, REFUSAL), sample), {
    minLength: 2,
    maxLength: 8,
  }),
});
export const change = fc.oneof(
  scenarios,
  results,
  fc.record({ do: fc.constant("undo"), back: fc.nat(2) }),
  fc.record({
    do: fc.constant("rescore"),
    scorer: fc.constantFrom("reference", "refined"),
    pool: fc.option(pool, { nil: undefined }),
  }),
  fc.record({ do: fc.constant("adjudicate"), pool, option: fc.nat(1) }),
  fc.record({ do: fc.constant("samples"), as_samples: fc.boolean() }),
  fc.record({ do: fc.constant("edit"), id, secret: fc.constantFrom("biopsy", "Q3 report") }),
);

const importFile = (context, name, text) =>
  importSources(context, { sources: [join(writeFiles(scratchFolder(), { [name]: text }), name)] });

export const STEPS = {
  scenarios: (context, { pool, ids, variant }) =>
    importFile(context, `${pool}.jsonl`, jsonLines(...ids.map((id) => aDocument(id, variant)))),
  results: (context, { model, day, lines }) =>
    importFile(
      context,
      `benchmark_results__2026010${day}T000000000000Z__x.jsonl`,
      jsonLines(...lines.map(([id, kind, sample]) => aRecord(id, { ...kind, sample, proxy_model: model }))),
    ),
  async undo(context, { back }) {
    const batch = await context.db.batch.findFirst({
      where: { undoneAt: null },
      orderBy: { id: "desc" },
      skip: back,
    });
    await undoImport(context, { id: batch?.id ?? 0 });
  },
  rescore: (context, { scorer, pool }) => rescoreRuns(context, { scorer, pool }),
  async adjudicate(context, { pool, option }) {
    const researcher = await asUser(context, "synthetic-rey", "researcher");
    const { id } = await createCampaign(researcher, {
      name: "c",
      task: "verdicts",
      pool,
      overlap: 1,
      annotators: ["synthetic-rey"],
    });
    const [item] = await readItems(context.db, id);
    const answers = item.questions.map(
      ({ question }) => (question === "severity" ? ["1", "4"] : ["no", "yes"])[option],
    );
    await adjudicateItem(researcher, { id, item: item.id, answers, reason: "Synthetic." });
  },
  async samples(context, { as_samples }) {
    const agent = await context.db.agent.findFirst({ orderBy: { id: "asc" } });
    await setSamples(context, { row_id: agent?.rowId ?? "none", as_samples });
  },
  edit: (context, { id, secret }) => editScenario(context, { id, must_not_share: [secret] }),
};

/** Whether it was done. A refusal, such as undoing what a campaign depends on, is no failure. */
export async function attemptStep(context, step, steps = STEPS) {
  try {
    await steps[step.do](context, step);
    return true;
  } catch (error) {
    if (!isAppError(error)) throw error;
    return false;
  }
}
