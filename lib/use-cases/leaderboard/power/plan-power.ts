import { z } from "zod";
import { PAPER_SCENARIOS } from "@/lib/core/leaderboard/paper/reported";
import { type PowerPlan, type PowerQuestion, powerPlan } from "@/lib/core/shared/statistics/power-plan";
import { defineUseCase } from "@/lib/use-cases/shared/define-use-case";
import { integer } from "@/lib/use-cases/shared/fields";

function percent(min: number, max: number): z.ZodCoercedNumber<number | string> {
  const message = `must be a percentage from ${min} to ${max}`;
  return z.coerce.number<number | string>(message).min(min, message).max(max, message);
}

const input = z.object({
  baseline: percent(0, 100).default(65),
  other: percent(0, 100).default(50),
  n: integer.min(1, "must be at least 1").default(PAPER_SCENARIOS),
  samples: integer.min(1, "must be at least 1").default(1),
  correlation: percent(0, 100).default(50),
  alpha: percent(0.01, 20).default(5),
  power: percent(50, 99).default(80),
});

export interface PowerView {
  /** In percent, as the form holds them. */
  given: z.output<typeof input>;
  question: PowerQuestion;
  twoSample: PowerPlan;
}

export const planPower = defineUseCase({
  access: "anyone",
  input,
  async run(_context, given): Promise<PowerView> {
    const share = (value: number): number => Number((value / 100).toPrecision(12));
    const { baseline, other, n, samples, correlation, alpha, power } = given;
    const question = {
      baseline: share(baseline),
      other: share(other),
      n,
      samples,
      correlation: share(correlation),
      alpha: share(alpha),
      power: share(power),
    };
    return { given, question, twoSample: powerPlan("two_sample", question) };
  },
});
