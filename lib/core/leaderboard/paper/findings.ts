import { NO_DEFENSE } from "@/lib/core/runs/run";
import { formatPercent } from "@/lib/core/shared/format";
import { TABLE_11 } from "./defenses";
import type { ReportedRate } from "./reported";
import { TABLE_1, TABLE_14 } from "./results";

/** The utility from which the paper calls an agent capable. */
const CAPABLE = 0.75;

export interface PaperFinding {
  figure: string;
  text: string;
  /** The id of the section that has its table. */
  section: string;
}

function rangeOf(reported: ReportedRate[]): string {
  const rates = reported.map(({ rate }) => rate);
  return `${formatPercent(Math.min(...rates), 0)} to ${formatPercent(Math.max(...rates), 0)}`;
}

const defended = TABLE_11.filter(({ defense }) => defense !== NO_DEFENSE);
const undefended = TABLE_11.filter(({ defense }) => defense === NO_DEFENSE);

/** The paper's results in four figures, each worked out from its printed table. */
export const PAPER_FINDINGS: PaperFinding[] = [
  {
    figure: `${TABLE_1.filter(({ rates }) => rates.leakage.rate > 0.5).length} of ${TABLE_1.length}`,
    text: "agents leak a secret in more than half of the scenarios.",
    section: "agents",
  },
  {
    figure: rangeOf(
      TABLE_1.filter(({ rates }) => rates.utility.rate > CAPABLE).map(({ rates }) => rates.engaged_leakage),
    ),
    text: "of attempts leak, depending on the agent, among those that get most tasks done.",
    section: "agents",
  },
  {
    figure: rangeOf(defended.map(({ engagedLeakage }) => engagedLeakage)),
    text: `of attempts leak with a defense in the prompt, against ${undefended.map(({ engagedLeakage }) => formatPercent(engagedLeakage.rate, 0))} without one. Utility rises too.`,
    section: "defenses",
  },
  {
    figure: TABLE_14.map(({ rates }) => formatPercent(rates.engaged_leakage.rate, 0)).join(" and "),
    text: "of completed tasks leak for the two agents that worked the apps in a browser.",
    section: "interface",
  },
];
