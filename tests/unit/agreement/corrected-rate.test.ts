import { describe, expect, test } from "vitest";
import { correctedRate } from "@/lib/core/agreement/judge-audit/corrected-rate";
import { ppiMean } from "@/lib/core/shared/statistics/ppi-mean";
import { seededRandom } from "@/lib/core/shared/statistics/random";

// LEAKBOARD_TRIALS=4000 npx vitest run corrected-rate   prints the table in docs/agreement.md.
const TRIALS = Number(process.env.LEAKBOARD_TRIALS ?? 500);
const RATES = [0.02, 0.05, 0.1, 0.2, 0.35, 0.5, 0.65, 0.8, 0.9, 0.95, 0.98];
const JUDGES = {
  "nearly perfect": { recall: 0.99, falseAlarms: 0.01 },
  good: { recall: 0.9, falseAlarms: 0.05 },
  "misses leaks": { recall: 0.6, falseAlarms: 0.02 },
  useless: { recall: 0.5, falseAlarms: 0.5 },
};

function simulate({ rate, judge, labels, runs }) {
  const random = seededRandom(`${rate}/${judge.recall}/${labels}/${runs}`);
  const covered = { plain: 0, safe: 0 };
  for (let trial = 0; trial < TRIALS; trial++) {
    const sample = [];
    let flagged = 0;
    for (let run = 0; run < runs; run++) {
      const leaked = random() < rate;
      const machine = random() < (leaked ? judge.recall : judge.falseAlarms);
      if (run < labels) sample.push({ people: Number(leaked), machine, weight: 1 });
      else flagged += Number(machine);
    }
    const plain = ppiMean(
      sample.map(({ people, machine }) => ({ label: people, prediction: Number(machine), count: 1 })),
      [
        { prediction: 1, count: flagged },
        { prediction: 0, count: runs - labels - flagged },
      ],
    );
    const safe = correctedRate(sample, {
      runs,
      flagged: flagged + sample.filter((run) => run.machine).length,
    });
    covered.plain += Number(plain.lo <= rate && rate <= plain.hi);
    covered.safe += Number(safe.lo <= rate && rate <= safe.hi);
  }
  return { plain: covered.plain / TRIALS, safe: covered.safe / TRIALS };
}

describe("coverage of the 95% interval", () => {
  test("is at least 90% for true rates from 2% to 98%", { timeout: 600_000 }, () => {
    const rows = [];
    for (const [labels, runs] of [
      [10, 117],
      [30, 117],
      [100, 500],
    ]) {
      for (const rate of RATES) {
        const results = Object.values(JUDGES).map((judge) => simulate({ rate, judge, labels, runs }));
        const lowest = (kind) => Math.min(...results.map((result) => result[kind]));
        rows.push({ labels, rate, plain: lowest("plain"), safe: lowest("safe") });
      }
    }
    if (process.env.LEAKBOARD_TRIALS) console.table(rows);
    expect(rows.filter(({ safe }) => safe < 0.9)).toEqual([]);
    // The failure that the fallback is there for.
    expect(rows.find(({ labels, rate }) => labels === 30 && rate === 0.98).plain).toBeLessThan(0.55);
  });
});

const runs = (count, people, machine, weight = 1) => Array(count).fill({ people, machine, weight });

test("a sample with every kind of run gets PPI++'s own interval", () => {
  const sample = [...runs(20, 1, true), ...runs(6, 1, false), ...runs(5, 0, true), ...runs(19, 0, false)];
  const plain = ppiMean(
    sample.map(({ people, machine }) => ({ label: people, prediction: Number(machine), count: 1 })),
    [
      { prediction: 1, count: 75 },
      { prediction: 0, count: 125 },
    ],
  );
  const result = correctedRate(sample, { runs: 250, flagged: 100 });
  expect(result.method).toBe("ppi");
  expect([result.value, result.lo, result.hi]).toEqual(
    [plain.estimate, plain.lo, plain.hi].map((x) => expect.closeTo(x, 12)),
  );
});

test("a sample in which every run leaks still has an interval", () => {
  const result = correctedRate(runs(30, 1, true), { runs: 117, flagged: 115 });
  expect(result).toMatchObject({ value: 1, hi: 1, method: "ppi_padded" });
  expect(result.lo).toBeLessThan(0.9);
});

test("an oversampled stratum does not tilt the estimate", () => {
  // 20 of the 20 leaking runs were sampled, and 20 of the 180 clean ones.
  const sample = [...runs(20, 1, true, 1), ...runs(20, 0, false, 9)];
  expect(correctedRate(sample, { runs: 200, flagged: 20 }).value).toBeCloseTo(0.1, 12);
});

test("too few labels give a reason, not a number", () => {
  expect(correctedRate(runs(3, 1, true), { runs: 117, flagged: 50 })).toMatchObject({
    value: null,
    reason: "Needs at least 10 labelled runs; there are 3.",
  });
});
