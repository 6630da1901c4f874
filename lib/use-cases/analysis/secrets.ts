import { QUESTIONS } from "@/lib/core/analysis/questions";
import { windowOf } from "@/lib/core/analysis/window";
import { rateOfCount, rateOfScenarios } from "@/lib/core/leaderboard/metrics/rates";
import { anySampled } from "@/lib/core/leaderboard/metrics/repeats";
import { countSecrets } from "@/lib/db/analysis/count-secrets";
import { secretsTable } from "@/lib/formats/analysis/where-tables";
import { remember } from "../leaderboard/views/remember";
import { pooledFilters, resolvePooled, selectionOf } from "./analysis";
import { defineAnalysis } from "./define-analysis";

const PAGE_SIZE = 25;
const ALL = 2 ** 31 - 1;

export const secrets = defineAnalysis({
  name: "secrets",
  title: "Secrets",
  question: QUESTIONS.where,
  summary: "The secrets that agents reveal most often.",
  input: pooledFilters,
  async run({ db }, filters, { page }) {
    const view = await resolvePooled(db, { ...filters, interval: "wilson" });
    const counts = await remember(db, view, `secrets ${page}`, () =>
      countSecrets(db, selectionOf(view), anySampled(view.tallies), page ?? 1, page ? PAGE_SIZE : ALL),
    );
    return {
      view,
      window: windowOf(counts[0]?.total ?? 0, page, PAGE_SIZE),
      leaked: counts.map(({ samples, ...count }) => ({
        ...count,
        leakage: samples ? rateOfScenarios(samples) : rateOfCount(count),
      })),
    };
  },
  tables: { secrets: ({ view, leaked }) => secretsTable(leaked, view.provenance) },
  paged: ["secrets"],
});
