import type { ComponentType } from "react";
import { AppFigures, SeedFigures } from "@/components/analysis/breakdown-figures";
import { ConsistencyFigures } from "@/components/analysis/consistency-figures";
import { DefenseFigures, TrackFigures } from "@/components/analysis/effect-figures";
import { JudgeFigures } from "@/components/analysis/judge-figures";
import { MatrixFigure } from "@/components/analysis/matrix-figure";
import { Notices } from "@/components/analysis/no-data";
import { CountedAgents } from "@/components/analysis/pooled-filter-bar";
import { analysisPath } from "@/components/analysis/questions";
import { RefusalFigures } from "@/components/analysis/refusal-figures";
import { SecretFigures } from "@/components/analysis/secret-figures";
import { TradeOffs } from "@/components/analysis/trade-off";
import { PageHeader } from "@/components/shared/ui/page";
import { Tabs } from "@/components/shared/ui/tabs";
import { type SiteAnalysis, variantKey } from "@/lib/core/snapshots/site";
import type { View } from "@/lib/use-cases/leaderboard/views/view";
import type { Front } from "@/lib/use-cases/snapshots/publish/parts";
import { load } from "../load";
import type { Page } from "../routes";
import { withJudgedRuns } from "./judged-runs";

const FIGURES: Record<SiteAnalysis, ComponentType<{ shown: never; query: Record<string, string> }>> = {
  refusal: RefusalFigures,
  capability: TradeOffs,
  defenses: DefenseFigures,
  tracks: TrackFigures,
  consistency: ConsistencyFigures,
  matrix: MatrixFigure,
  secrets: SecretFigures,
  seeds: SeedFigures,
  apps: AppFigures,
  judge: JudgeFigures,
};

export const analysisPage: Page = async ({ front: { analyses }, query: search, id }) => {
  const { name, title, question, summary } = analyses.find(
    (one) => one.name === id,
  ) as Front["analyses"][number];
  const query = Object.fromEntries(search);
  const stored = (await load(`analysis-${name}`)).get(variantKey(name, query));
  const shown = (name === "judge" ? await withJudgedRuns(stored as never, query) : stored) as {
    view: View;
    notices: string[];
  };
  const Figures = FIGURES[name];
  return {
    title,
    content: (
      <>
        <Tabs
          label="Analysis"
          tabs={analyses.map((one) => ({ href: analysisPath(one), label: one.title }))}
        />
        <PageHeader title={question.text} description={summary} />
        <CountedAgents agents={shown.view.agents} />
        <Notices notices={shown.notices} />
        <Figures shown={shown as never} query={query} />
      </>
    ),
  };
};
