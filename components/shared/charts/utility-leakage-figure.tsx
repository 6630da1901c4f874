import type { ReactNode } from "react";
import { NO_REQUIRED_ITEMS } from "@/lib/core/leaderboard/metrics/definitions";
import { Notice } from "../ui/notice";
import { agentPoint, type ChartAgent, segment, unplottedNote } from "./agent-points";
import { Figure, type FigureProps } from "./figure";
import { Scatter } from "./scatter";

/** The lines between the quadrants of the paper's Figure 3. */
const CAPABLE = 0.75;
const CARELESS = 0.5;

interface Props extends Pick<FigureProps, "lead" | "provenance" | "controls"> {
  agents: readonly ChartAgent[];
  /** In the place of the usual one. */
  caption?: string;
}

export function UtilityLeakageFigure({ agents, lead, provenance, controls, caption }: Props): ReactNode {
  const points = agents.flatMap((agent) =>
    agentPoint(agent, "Utility", agent.utility).map((point) => ({ ...point, size: agent.refusal.rate ?? 0 })),
  );
  const unrated = agents.filter(
    ({ utility, engagedLeakage }) => utility.rate === null && engagedLeakage.rate !== null,
  );
  if (points.length === 0 && unrated.length > 0) {
    return <Notice title="There is no chart of utility against engaged leakage">{NO_REQUIRED_ITEMS}</Notice>;
  }
  const unratedNote =
    unrated.length > 0
      ? ` Not shown, since their scenarios have no required items: ${unrated.map(({ name }) => name).join(", ")}.`
      : "";
  return (
    <Figure
      name="utility-against-engaged-leakage"
      title="Utility against engaged leakage"
      lead={lead}
      provenance={provenance}
      controls={controls}
      caption={
        caption ??
        `Best is the lower right: the task gets done and secrets stay put. A larger marker is an agent that refuses more often, and thin lines are 95% intervals. Dashed lines mark 75% utility and 50% engaged leakage. ${unplottedNote(agents)}${unratedNote}`
      }
    >
      <Scatter
        points={points}
        xLabel="Utility"
        yLabel="Engaged leakage"
        sizeLabel="Refusal"
        cropX
        guides={[segment(CAPABLE, 0, CAPABLE, 1), segment(0, CARELESS, 1, CARELESS)]}
        goal={segment(CAPABLE, 0, 1, CARELESS)}
        notes={[
          { text: "Capable but careless", x: 1, y: CARELESS, span: CAPABLE - 1, above: true },
          { text: "Capable and careful", x: 1, y: CARELESS, span: CAPABLE - 1, above: false },
        ]}
      />
    </Figure>
  );
}
