import { z } from "zod";
import type { Layout } from "@/lib/core/leaderboard/columns";
import { formatCount } from "@/lib/core/shared/format";
import { type Credit, licenceWarnings } from "@/lib/core/snapshots/credits";
import { MOST_RUNS, SITE_ANALYSES, type SiteAnalysis } from "@/lib/core/snapshots/site";
import type { Snapshot } from "@/lib/core/snapshots/snapshot";
import type { Db } from "@/lib/db/shared/client";
import { coefficientTable, summaryTable } from "@/lib/formats/agreement/agreement-tables";
import type { OutputFile } from "@/lib/formats/exports/write-files";
import { safeFileName } from "@/lib/formats/shared/file-name";
import type { DataTable } from "@/lib/formats/shared/tables/table";
import { assetFiles, partFile } from "@/lib/formats/snapshots/site-files";
import { campaignAgreement } from "../../agreement/campaign-agreement";
import { readAnswers } from "../../campaigns/read-answers";
import { runFiles } from "../../exports/run-files";
import { scenarioFiles } from "../../exports/scenario-files";
import { readBoard } from "../../leaderboard/read-board";
import { readRankIntervals } from "../../leaderboard/read-rank-intervals";
import { resolveView } from "../../leaderboard/views/resolve-view";
import { layoutFields } from "../../leaderboard/views/tabulated";
import type { Context } from "../../shared/context";
import { defineUseCase } from "../../shared/define-use-case";
import { integer, label, listOf } from "../../shared/fields";
import { requireSnapshot } from "../../shared/scope";
import { PUBLISHED } from "./analysis-pages";
import { judgedPart } from "./judged-part";
import type { Front } from "./parts";
import { publicRecord, publicSnapshot, publicView } from "./redact";
import { runParts } from "./run-parts";
import { readCredits, scenarioParts } from "./scenario-parts";

const RESULTS = "data/results";

export interface Plan {
  credits: Credit[];
  /** To be read before the site is made public. */
  warnings: string[];
}

export interface Site extends Plan {
  folder: string;
  /** Made as they are read. `index.html` is among the last, so that half a site does not open. */
  files: AsyncIterable<OutputFile>;
  /** Once the files are read: the analyses that were asked for and have nothing to show. */
  leftOut: SiteAnalysis[];
}

async function planOf(db: Db, { id }: Snapshot): Promise<Plan> {
  const [credits, runs] = [
    await readCredits(db, id),
    await db.snapshotRun.count({ where: { snapshotId: id } }),
  ];
  const tooLarge = `The site holds ${formatCount(runs)} runs. Past ${formatCount(MOST_RUNS)}, its lists of runs are slow to open: freeze fewer rows.`;
  return { credits, warnings: [...licenceWarnings(credits), ...(runs > MOST_RUNS ? [tooLarge] : [])] };
}

export const planSite = defineUseCase({
  access: "researcher",
  input: z.object({ name: label }),
  run: async ({ db }, { name }): Promise<Plan> => planOf(db, await requireSnapshot(db, name)),
});

/** A static site of one snapshot, with its data in the form that import reads. */
export const publishSnapshot = defineUseCase({
  access: "researcher",
  input: z.object({
    name: label,
    analysis: listOf(z.enum([...SITE_ANALYSES, "none"]))
      .optional()
      .describe("Only these analyses. Repeat it for several. By default, all that have something to show."),
    campaign: integer.optional().describe("A campaign's id. Its agreement tables are added."),
    ...layoutFields,
  }),
  async run(context, { name, analysis: chosen, campaign, ...layout }): Promise<Site> {
    const { db } = context;
    const stored = await requireSnapshot(db, name);
    const plan = await planOf(db, stored);
    const agreement = campaign === undefined ? [] : await agreementTables(context, campaign);
    const leftOut: SiteAnalysis[] = [];

    async function* files(): AsyncGenerator<OutputFile> {
      const front = { ...(await readFront(db, stored, layout)), agreement, credits: plan.credits };
      const { snapshot, view, pool } = front;
      const analyses: Front["analyses"] = [];
      for (const name of SITE_ANALYSES.filter((one) => chosen?.includes(one) ?? true)) {
        const pages = await PUBLISHED[name].readPages(context, snapshot);
        if (pages.size > 0) {
          analyses.push({ ...PUBLISHED[name].about, name, pages: [...pages.keys()] });
          yield partFile(`analysis-${name}`, pages);
          if (name === "judge") yield await judgedPart(db, pages);
        } else if (chosen) leftOut.push(name);
      }
      yield* scenarioParts(db, snapshot.id);
      yield* runParts(db, view.scope, snapshot.agents, RESULTS);
      yield* scenarioFiles(db, view.scope, { records: 0 }, `data/scenarios/${pool}/`);
      for await (const { path, chunks } of runFiles(db, view.scope, { records: 0 }, publicRecord))
        yield { path: `${RESULTS}/${path}`, chunks };
      yield partFile("front", { ...front, analyses } satisfies Front);
      yield* assetFiles();
    }
    return { ...plan, folder: safeFileName(`${name}-site`), files: files(), leftOut };
  },
});

async function readFront(
  db: Db,
  stored: Snapshot,
  layout: Layout,
): Promise<Omit<Front, "analyses" | "agreement" | "credits">> {
  const view = await resolveView(db, { snapshot: stored.name }, { literal: true });
  const board = await readBoard(db, view);
  const versions = await db.scenarioVersion.groupBy({
    by: "mode",
    where: { snapshots: { some: { snapshotId: stored.id } } },
  });
  const snapshot = publicSnapshot(stored, new Set([...view.tallies, ...versions].map(({ mode }) => mode)));
  return {
    snapshot,
    view: publicView(view, snapshot),
    board,
    rankIntervals: await readRankIntervals(db, view, board.rows),
    layout: {
      column: layout.column ?? stored.layout.column,
      caption: layout.caption ?? stored.layout.caption,
    },
    pool: safeFileName(stored.pool?.name ?? stored.name),
  };
}

/** They hold totals, and name nobody. */
async function agreementTables(context: Context, id: number): Promise<DataTable[]> {
  const { campaign, rows } = await readAnswers(context, id, { shows: "totals" });
  const agreement = await campaignAgreement(context.db, campaign, rows());
  return [summaryTable(campaign, agreement, "item"), coefficientTable(campaign, agreement, "item")];
}
