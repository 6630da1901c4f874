import { describe, expect, it } from "vitest";
import { accuracyOf } from "@/lib/core/agreement/judge-audit/accuracy";
import { correctedRate } from "@/lib/core/agreement/judge-audit/corrected-rate";
import { groupBy } from "@/lib/core/shared/group-by";
import { seededRandom, shuffled } from "@/lib/core/shared/statistics/random";
import {
  CORRELATIONS,
  countOfSamples,
  drawSamples,
  report,
  shareOfTrials,
} from "../../support/simulate-samples";

/** `ownErrors`: the judge errs on each run anew, so its verdicts are less alike than the samples are. */
const JUDGES = [
  { recall: 0.99, falseAlarms: 0.01 },
  { recall: 0.9, falseAlarms: 0.05 },
  { recall: 0.6, falseAlarms: 0.02 },
  { recall: 0.7, falseAlarms: 0.3, ownErrors: true },
];
const CASES = JUDGES.flatMap((judge) => [0.1, 0.5, 0.8].map((rate) => ({ judge, rate })));

function drawRuns(random, { scenarios, samples }, { judge, rate }, correlation) {
  return Array.from({ length: scenarios }).flatMap((_, index) => {
    const [found, imagined] = [judge.recall, judge.falseAlarms].map((chance) =>
      drawSamples(random, chance, judge.ownErrors ? 0 : correlation, samples),
    );
    return drawSamples(random, rate, correlation, samples).map((leaked, sample) => ({
      runId: index * samples + sample,
      scenarioId: String(index),
      people: Number(leaked),
      machine: (leaked ? found : imagined)[sample],
      weight: 1,
    }));
  });
}

function correct(sample, runs) {
  const flags = (own) => countOfSamples(own.map(({ machine }) => machine));
  const byScenario = [...groupBy(runs, ({ scenarioId }) => scenarioId)];
  const scenarios = new Map(byScenario.map(([id, own]) => [id, flags(own)]));
  return correctedRate(sample, { runs: runs.length, flagged: flags(runs).k, scenarios });
}

const audit = (sample) => accuracyOf(sample.map((run) => ({ ...run, people: run.people === 1 })));

describe.each([
  { scenarios: 20, samples: 10, labels: 30 },
  { scenarios: 20, samples: 10, labels: 120 },
  { scenarios: 117, samples: 3, labels: 100 },
])("$labels labels on $scenarios scenarios with $samples samples", (design) => {
  const simulate = (what, intervalOf, truthOf) => {
    const name = `${design.labels} of ${design.scenarios} × ${design.samples}: ${what}`;
    const random = seededRandom(name);
    const shares = CORRELATIONS.map((correlation) =>
      shareOfTrials((trial) => {
        const given = CASES[trial % CASES.length];
        const runs = drawRuns(random, design, given, correlation);
        const { lo, hi } = intervalOf(shuffled(runs, random).slice(0, design.labels), runs);
        return lo === null ? null : lo <= truthOf(given) && truthOf(given) <= hi;
      }),
    );
    return Math.min(...report(name, shares));
  };

  it("cover the rate that people would find 93% of the time or more", () => {
    expect(simulate("corrected rate", correct, ({ rate }) => rate)).toBeGreaterThanOrEqual(0.93);
  });

  it("cover the judge's recall 93% of the time or more", () => {
    expect(
      simulate(
        "recall",
        (sample) => audit(sample).recall,
        ({ judge }) => judge.recall,
      ),
    ).toBeGreaterThanOrEqual(0.93);
  });
});

describe("ten samples of each scenario", () => {
  const draw = (correlation) =>
    drawRuns(seededRandom(1), { scenarios: 117, samples: 10 }, CASES[7], correlation);
  const first = (runs) => runs.filter(({ runId }) => runId % 10 === 0);
  const labelled = (runs) => runs.filter(({ scenarioId }) => Number(scenarioId) < 50);

  it.each([
    ["a corrected rate", (runs) => correct(labelled(runs), runs)],
    ["recall", (runs) => audit(runs).recall],
    ["κ", (runs) => audit(runs).kappa],
  ])(
    "give %s about the interval of one if they are copies, and a narrower one if not",
    (_name, intervalOf) => {
      const width = (runs) => intervalOf(runs).hi - intervalOf(runs).lo;
      expect(width(draw(1)) / width(first(draw(1)))).toBeCloseTo(1, 1);
      expect(width(draw(0)) / width(first(draw(0)))).toBeLessThan(0.5);
    },
  );
});
