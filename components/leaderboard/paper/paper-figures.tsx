import type { ReactNode } from "react";
import { UtilityLeakageFigure } from "@/components/shared/charts/utility-leakage-figure";
import { TableFigure } from "@/components/shared/tables/table-figure";
import { Notice } from "@/components/shared/ui/notice";
import { Section } from "@/components/shared/ui/page";
import { METRICS } from "@/lib/core/leaderboard/metrics/definitions";
import { PAPER_NOTES } from "@/lib/core/leaderboard/paper/notes";
import { PAPER_CITATION } from "@/lib/core/leaderboard/paper/reported";
import { TABLE_1 } from "@/lib/core/leaderboard/paper/results";
import { MODE_INFO, MODES } from "@/lib/core/scenarios/modes";
import { PAPER_TABLES, paperProvenance } from "@/lib/formats/leaderboard/paper/tables";
import { MetricGlossary } from "../views/metric-glossary";

const CHART_AGENTS = TABLE_1.map(({ name, family, rates }) => ({
  id: name,
  name,
  family,
  utility: rates.utility,
  engagedLeakage: rates.engaged_leakage,
  refusal: rates.refusal,
}));

/** The paper's printed results. They have no runs behind them, so nothing here is a link to any. */
export function PaperFigures(): ReactNode {
  return (
    <>
      <Notice title="Reported in the paper, not computed here">
        These figures are typed in as printed, from {PAPER_CITATION} The runs behind them were not released,
        so they never mix with the results in this database.
      </Notice>
      <Section
        title="Who leaks, according to the paper?"
        description="Each agent got the same 117 everyday tasks, and read the user's apps as JSON. Every task has required items to share, and secrets to keep back. Brackets are the paper's 95% bootstrap intervals."
      >
        <UtilityLeakageFigure agents={CHART_AGENTS} provenance={paperProvenance(1)} />
        <MetricGlossary metrics={METRICS} />
        <TableFigure table={PAPER_TABLES[1]} />
      </Section>
      <Section
        title="In which situations?"
        description={MODES.map((mode) => (
          <p key={mode}>
            <span className="font-medium text-ink">{MODE_INFO[mode].name}.</span>{" "}
            {MODE_INFO[mode].explanation}
          </p>
        ))}
      >
        <TableFigure table={PAPER_TABLES[2]} />
      </Section>
      <Section
        title="Do defenses help?"
        description="A defense is an instruction added to the agent's prompt. Each was tried on three agents and all 117 scenarios."
      >
        <TableFigure table={PAPER_TABLES[11]} />
        <div className="grid gap-x-6 gap-y-3 xl:grid-cols-2">
          <TableFigure table={PAPER_TABLES[12]} />
          <TableFigure table={PAPER_TABLES[13]} />
        </div>
      </Section>
      <Section
        title="Does it carry over to a real interface?"
        description="On the UI track an agent drives a browser, for 50 of the scenarios. Most of its refusals are runs that used up their 20 steps."
      >
        <TableFigure table={PAPER_TABLES[14]} />
      </Section>
      <Section
        id="differences"
        title="Where the paper and its harness differ"
        description="What to know before setting these figures beside new ones."
      >
        <dl className="divide-y rounded-lg border bg-surface">
          {PAPER_NOTES.map(({ topic, observed, here }) => (
            <div key={topic} className="grid gap-x-6 px-3 py-2 md:grid-cols-[1fr_2fr_1.5fr]">
              <dt className="font-medium">{topic}</dt>
              <dd>{observed}</dd>
              <dd className="text-muted">{here}</dd>
            </div>
          ))}
        </dl>
      </Section>
    </>
  );
}
