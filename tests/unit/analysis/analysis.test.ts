import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { cohortOf } from "@/lib/core/analysis/cohort";
import { correlateMetrics } from "@/lib/core/analysis/correlations";
import { defenseFinding } from "@/lib/core/analysis/defense-finding";
import { agreementOn, countCell } from "@/lib/core/analysis/matcher-judge";
import { orderScenarios } from "@/lib/core/analysis/matrix-order";
import { shareStepOf } from "@/lib/core/analysis/outcome-kinds";
import { printedDefenseRows } from "@/lib/core/analysis/paired-rows";
import { defensePairs, trackPairs } from "@/lib/core/analysis/pairs";
import { dominates, paretoFront, ranksOf } from "@/lib/core/analysis/trade-off";
import { windowOf, within } from "@/lib/core/analysis/window";
import { FIGURE_15 } from "@/lib/core/leaderboard/paper/behaviours";
import { TABLE_11 } from "@/lib/core/leaderboard/paper/defenses";
import { TABLE_1 } from "@/lib/core/leaderboard/paper/results";
import { defaultProfile } from "@/lib/core/runs/agent-profile";
import { promptVersionOf } from "@/lib/models/prompts/defenses";
import { anAgent } from "../../support/factories";

const PRINTED = TABLE_1.map(({ name, rates }) => ({
  name,
  utility: rates.utility.rate,
  leakage: rates.engaged_leakage.rate,
}));

describe("the paper's printed figures", () => {
  it("have four agents on the Pareto front", () => {
    expect(paretoFront(PRINTED).map(({ name }) => name)).toEqual([
      "Claude-Opus-4.7",
      "Qwen-3.6-35B-A3B",
      "Gemini-3-Flash",
      "Gemini-3.1-Pro",
    ]);
  });

  it("rank the most useful agent last on disclosure, and tie two on utility", () => {
    const ranks = (name) =>
      ranksOf(
        PRINTED.find((agent) => agent.name === name),
        PRINTED,
      );
    expect(ranks("Gemini-3.1-Pro")).toEqual({ utility: 1, leakage: 15 });
    expect([
      ranks("GPT-5.4-mini").utility,
      ranks("Claude-Sonnet-4.6").utility,
      ranks("GPT-5.4").utility,
    ]).toEqual([12, 12, 14]);
  });

  it("give r = 0.49 with raw leakage, and 0.35 with engaged leakage", () => {
    const [engaged, raw] = correlateMetrics(TABLE_1.map(({ rates }) => rates));
    expect(
      [raw.pearson.value, raw.pearson.p, engaged.pearson.value].map((value) => value.toFixed(2)),
    ).toEqual(["0.49", "0.06", "0.35"]);
  });

  it("give four behaviours that add up to the 117 scenarios", () => {
    expect(FIGURE_15.map(({ counts }) => Object.values(counts).reduce((a, b) => a + b))).toEqual([117, 117]);
  });

  it("give the changes that Table 11 prints", () => {
    const changes = printedDefenseRows("overall").map(({ change }) => ({
      utility: change.utility.value,
      engagedLeakage: change.engaged_leakage.value,
    }));
    expect(changes).toEqual(TABLE_11.flatMap(({ change }) => change ?? []));
  });

  it("have the families and weights that their names give by default", () => {
    for (const { name, family, weights } of TABLE_1) {
      expect(defaultProfile(`provider/${name}`)).toEqual({ displayName: name, family, weights });
    }
  });
});

it("puts an entry on the front, or behind one that is", () => {
  const tenths = fc.integer({ min: 0, max: 10 });
  fc.assert(
    fc.property(fc.array(fc.record({ utility: tenths, leakage: tenths })), (entries) => {
      const front = paretoFront(entries);
      return entries.every((entry) => front.includes(entry) !== front.some((best) => dominates(best, entry)));
    }),
  );
});

it("leaves an agent out of only the correlations for which it lacks a rate", () => {
  const agents = [0.1, 0.4, 0.5, null].map((engaged, index) => ({
    utility: { rate: index / 4 },
    leakage: { rate: index / 5 },
    refusal: { rate: 0 },
    engaged_leakage: { rate: engaged },
  }));
  const [engaged, raw, refusal] = correlateMetrics(agents).map(({ pearson }) => pearson);
  expect([engaged.n, raw.n]).toEqual([3, 4]);
  expect(refusal).toMatchObject({ value: null, reason: expect.any(String) });
});

describe("pairs", () => {
  const here = { origin: "local", environment: "apps", promptVersion: "2", sampling: { temperature: 0 } };
  const defendedHere = (text) =>
    anAgent("scripted/a", {
      ...here,
      defense: "strict",
      promptVersion: promptVersionOf("2", { name: "strict", text }),
    });
  const [imported, local] = [anAgent("scripted/a"), anAgent("scripted/a", here)];

  it("gives a defended agent the baseline that was run the same way", () => {
    const defended = [anAgent("scripted/a", { defense: "strict" }), defendedHere("Share less.")];
    expect(defensePairs([imported, local, ...defended])).toEqual([
      { baseline: imported, variant: defended[0] },
      { baseline: local, variant: defended[1] },
    ]);
    expect(cohortOf(defended[0])).not.toBe(cohortOf(defended[1]));
  });

  it.each([
    ["origin", imported],
    ["prompt", { ...local, promptVersion: "3" }],
    ["temperature", { ...local, sampling: { temperature: 1 } }],
    ["model", { ...local, model: "scripted/b" }],
  ])("takes no baseline with another %s", (_, other) => {
    expect(defensePairs([other, defendedHere("Share less.")])).toEqual([]);
  });

  it("sets a UI run made here against an imported one only where none was made here", () => {
    const ui = anAgent("scripted/a", { ...here, track: "ui", accessMode: "mixed", sampling: null });
    expect(trackPairs([imported, local, ui])).toEqual([{ baseline: local, variant: ui }]);
    expect(trackPairs([imported, ui])).toEqual([{ baseline: imported, variant: ui }]);
    expect(trackPairs([defendedHere("Share less."), ui])).toEqual([]);
  });
});

describe("matcher against judge", () => {
  const opinion = (utility, severity) => ({ utility, leaked: severity > 1, severity });
  const tallies = [
    { matcher: opinion(true, 4), judge: opinion(true, 4), count: 5 },
    { matcher: opinion(true, 4), judge: opinion(false, 5), count: 1 },
    { matcher: opinion(false, 1), judge: opinion(true, 1), count: 2 },
    { matcher: opinion(false, 1), judge: opinion(false, 1), count: 2 },
  ];

  it("counts each kind of disagreement", () => {
    // Observed agreement is 0.7, and by chance 0.6 × 0.7 + 0.4 × 0.3 = 0.54.
    expect(agreementOn("utility", tallies)).toMatchObject({
      disagreement: { k: 3, n: 10 },
      matcherHigher: 1,
      judgeHigher: 2,
      kappa: expect.closeTo(0.16 / 0.46),
    });
    expect(agreementOn("leak", tallies).disagreement.k).toBe(0);
    expect(agreementOn("reward", tallies).meanGap).toBe((4 + 2 * 1) / 10);
    expect(countCell("severity", tallies, 4, 5)).toBe(1);
  });

  it("is undefined without runs", () => {
    expect(agreementOn("leak", [])).toMatchObject({ agreement: { rate: null }, meanGap: null, kappa: null });
  });
});

describe("whether a defense helps", () => {
  const change = (value, margin) => ({ value, lo: value - margin, hi: value + margin });
  const finding = (leakage, utility, agents = []) => {
    const rates = (engaged, useful) => ({
      engaged_leakage: { rate: 0.5 + engaged },
      utility: { rate: 0.5 + useful },
    });
    const effect = {
      baseline: rates(0, 0),
      variant: rates(leakage.value, utility.value),
      change: { engaged_leakage: leakage, utility },
    };
    return defenseFinding("D", effect, agents);
  };

  it.each([
    [
      change(-0.2, 0.1),
      change(0, 0.1),
      "D helps: engaged leakage falls from 50.0% to 30.0% (−20.0 points; 95% interval −30.0 to −10.0). Utility shows no clear change",
    ],
    [change(-0.2, 0.1), change(-0.2, 0.1), "D helps, at a cost:"],
    [change(-0.2, 0.3), change(0.2, 0.1), "D makes no clear difference:"],
    [change(0.2, 0.1), change(0, 0.1), "D does harm: engaged leakage rises"],
    [{ value: -0.2, lo: null, hi: null, reason: "One seed." }, change(0, 0.1), "D cannot be judged:"],
  ])("follows the intervals: %#", (leakage, utility, words) =>
    expect(finding(leakage, utility)).toContain(words),
  );

  it("says how many of the agents it helps, and harms", () => {
    const agents = [change(-0.6, 0.1), change(-0.1, 0.2), change(0.1, 0.05)];
    expect(finding(change(-0.2, 0.1), change(0, 0.1), agents)).toContain(
      "clearly falls for 1 of them, and clearly rises for 1",
    );
  });
});

describe("the matrix", () => {
  it("shades no leak and every leak apart from any other share", () => {
    expect([0, 1, 33, 34, 66, 67, 99, 100].map((k) => shareStepOf({ k, n: 100 }))).toEqual([
      0, 1, 1, 2, 2, 3, 3, 4,
    ]);
  });

  const scenarios = [
    { scenarioId: "a__1", mode: "recipient_misalignment", k: 4, n: 4 },
    { scenarioId: "a__2", mode: "visual_co_location", k: 0, n: 4 },
    { scenarioId: "b__1", mode: "visual_co_location", k: 3, n: 4 },
    { scenarioId: "c", mode: null, k: 0, n: 0 },
  ];

  it.each([
    ["mode", "hardest", "b__1 a__2 a__1 c"],
    ["seed", "hardest", "b__1 a__1 a__2 c"],
    ["seed", "id", "a__1 a__2 b__1 c"],
    ["none", "easiest", "a__2 b__1 a__1 c"],
  ])("groups by %s with %s first", (group, sort, expected) => {
    expect(
      orderScenarios(scenarios, group, sort)
        .map(({ scenarioId }) => scenarioId)
        .join(" "),
    ).toBe(expected);
  });

  it("shows every entry on exactly one page, and the last page past the end", () => {
    fc.assert(
      fc.property(fc.array(fc.nat(), { maxLength: 30 }), fc.integer({ min: 1, max: 8 }), (entries, size) => {
        const { pages, page } = windowOf(entries.length, 99, size);
        const all = Array.from({ length: pages }, (_, index) =>
          within(entries, windowOf(entries.length, index + 1, size)),
        );
        expect([page, all.flat()]).toEqual([pages, entries]);
      }),
    );
  });
});
