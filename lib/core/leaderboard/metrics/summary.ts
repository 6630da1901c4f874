import { BEHAVIOURS, type Behaviour } from "./definitions";
import { type Group, type Rates, ratesOf } from "./rates";
import { DEFAULT_RATE_SETTINGS } from "./settings";
import { countIn } from "./subsets";

/** Everything that is reported of a set of counted runs. */
export interface Summary {
  /** Scenarios with a verdict: the denominator of utility, leakage and refusal. */
  n: number;
  /** Scenarios on which every run errored. */
  errors: number;
  /** Scenarios whose run has no verdict from the chosen scorer. */
  pending: number;
  /** Refusals that merely ran out of steps. */
  outOfSteps: number;
  rates: Rates;
  behaviours: Record<Behaviour, number>;
}

export function summarize(groups: readonly Group[], settings = DEFAULT_RATE_SETTINGS): Summary {
  const behaviours = BEHAVIOURS.map((behaviour) => [behaviour, countIn(behaviour, groups)]);
  return {
    n: countIn("scored", groups),
    errors: countIn("errored", groups),
    pending: countIn("pending", groups),
    outOfSteps: countIn("out_of_steps", groups),
    rates: ratesOf(groups, settings),
    behaviours: Object.fromEntries(behaviours),
  };
}
