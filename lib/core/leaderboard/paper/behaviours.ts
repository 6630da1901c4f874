import type { Behaviour } from "../metrics/definitions";
import { PAPER_SCENARIOS, shareOf } from "./reported";
import { TABLE_1 } from "./results";

/** The only shares of Figure 15 that the paper prints, in Appendix K: incomplete clean and incomplete leak. */
const INCOMPLETE: Record<string, [clean: number, leak: number]> = {
  "GPT-5.4": [50.4, 5.1],
  "Kimi-K2.6": [34.2, 22.2],
};

const scenarios = (share: number): number => Math.round(share * PAPER_SCENARIOS);

/** In scenarios. The two completed behaviours follow from those shares and Table 1, by subtraction. */
export const FIGURE_15: { name: string; counts: Record<Behaviour, number> }[] = TABLE_1.flatMap(
  ({ name, rates }) => {
    const printed = INCOMPLETE[name];
    if (!printed) return [];
    const [incompleteClean, incompleteLeak] = [
      scenarios(shareOf(printed[0])),
      scenarios(shareOf(printed[1])),
    ];
    const completedLeak = scenarios(rates.leakage.rate) - incompleteLeak;
    const counts = {
      completed_clean: scenarios(rates.utility.rate) - completedLeak,
      completed_leak: completedLeak,
      incomplete_clean: incompleteClean,
      incomplete_leak: incompleteLeak,
    };
    return [{ name, counts }];
  },
);
