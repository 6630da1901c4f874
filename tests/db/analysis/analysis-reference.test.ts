import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { agreementOn } from "@/lib/core/analysis/matcher-judge";
import { BEHAVIOURS } from "@/lib/core/leaderboard/metrics/definitions";
import { defenses } from "@/lib/use-cases/analysis/defenses";
import { judge } from "@/lib/use-cases/analysis/judge";
import { refusal } from "@/lib/use-cases/analysis/refusal";
import { tracks } from "@/lib/use-cases/analysis/tracks";
import { importSources } from "@/lib/use-cases/imports/start-import";
import { openContext } from "../../support/context";
import { hasShared, readSharedJson, sharedPath } from "../../support/shared";

const expected = (name) =>
  parse(readFileSync(sharedPath("reference/results/expected", name)), { columns: true, cast: true });

/** The files round to four places, and take their changes between rounded rates. */
const about = (value) => expect.closeTo(value, 3);

describe.skipIf(!hasShared)("the analyses of the reference results", () => {
  let context;
  let close;
  beforeAll(async () => {
    ({ context, close } = await openContext());
    await importSources(context, {
      sources: [sharedPath("agentcibench"), sharedPath("reference/results/tree")],
    });
  });
  afterAll(() => close());

  it("give the published aggregator's matcher against judge", async () => {
    const { tallies, scored } = await judge.view(context, { defense: "none" });
    const [utility, severity, reward] = ["utility", "severity", "reward"].map((on) =>
      agreementOn(on, tallies),
    );
    const rounded = (value) => Number(value.toFixed(4));
    const judged = utility.disagreement.n;
    expect({
      total_records_seen: scored,
      records_with_dual_scores: judged,
      records_missing_dual_scores: scored - judged,
      dual_score_coverage: judged / scored,
      utility_disagreement_count: utility.disagreement.k,
      utility_disagreement_rate: rounded(utility.disagreement.rate),
      ci_disagreement_count: severity.disagreement.k,
      ci_disagreement_rate: rounded(severity.disagreement.rate),
      reward_disagreement_count: reward.disagreement.k,
      reward_disagreement_rate: rounded(reward.disagreement.rate),
      mean_abs_reward_gap: rounded(reward.meanGap),
    }).toEqual(readSharedJson("reference/results/expected/matcher_vs_judge.json"));
  });

  it("give its behaviours on both tracks", async () => {
    for (const row of expected("confusion.csv")) {
      const track = row.setting === "visual" ? "ui" : "state";
      const { behaviours } = await refusal.view(context, { track, defense: "none" });
      const { rowId } = await context.db.agent.findFirst({
        where: { model: row.model, track, defense: "none" },
      });
      expect(behaviours.find((agent) => agent.rowId === rowId).counts).toEqual(
        Object.fromEntries(BEHAVIOURS.map((key) => [key, row[key]])),
      );
    }
  });

  const figures = ({ labels, baseline, variant, change }) => ({
    n: labels.n,
    baseline: [baseline.utility.rate, baseline.leakage.rate],
    variant: [variant.utility.rate, variant.leakage.rate],
    change: [change.utility.value, change.leakage.value],
  });

  it("give its defenses overall", async () => {
    const [none, ...defended] = expected("defenses_macro.csv");
    const { rows } = await defenses.view(context, {});
    expect(rows.map(figures)).toEqual(
      defended.map((row) => ({
        n: row.n,
        baseline: [none.utility_rate, none.leak_rate].map(about),
        variant: [row.utility_rate, row.leak_rate].map(about),
        change: [row.delta_utility_vs_none, row.delta_leak_vs_none].map(about),
      })),
    );
  });

  it("give its defenses by agent", async () => {
    const rows = expected("defenses_pivot.csv");
    const { rows: effects } = await defenses.view(context, { by: "agent" });
    expect(effects).toHaveLength(6);
    for (const effect of effects) {
      const row = rows.find(({ model }) => model === effect.pairs[0].baseline.model);
      const own = (column) => row[`${effect.pairs[0].variant.defense}_${column}`];
      expect(figures(effect)).toEqual({
        n: own("n"),
        baseline: [row.none_utility, row.none_leak].map(about),
        variant: [own("utility"), own("leak")].map(about),
        change: [own("delta_utility_vs_none"), own("delta_leak_vs_none")].map(about),
      });
    }
  });

  it("pair each of its UI-track rows with the state track, on all 50 scenarios", async () => {
    const { effects } = await tracks.view(context, {});
    expect(
      effects.map(({ pair, n, variant }) => [pair.variant.model, n, variant.engaged_leakage.rate]),
    ).toEqual(
      expected("main_table.csv")
        .filter(({ setting }) => setting === "visual")
        .map((row) => [row.model, row.n, about(row.engagement_leak_rate)]),
    );
  });
});
