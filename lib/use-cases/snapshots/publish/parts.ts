import type { About } from "@/lib/core/analysis/questions";
import type { Receipt } from "@/lib/core/evaluations/workspace/attempt";
import type { Layout } from "@/lib/core/leaderboard/columns";
import type { RankIntervals } from "@/lib/core/leaderboard/rows";
import type { Credit } from "@/lib/core/snapshots/credits";
import type { JudgedIndex } from "@/lib/core/snapshots/judged-runs";
import type { IndexedRun } from "@/lib/core/snapshots/select-runs";
import type { SiteAnalysis } from "@/lib/core/snapshots/site";
import type { Snapshot } from "@/lib/core/snapshots/snapshot";
import type { RunWithText } from "@/lib/db/runs/read-run";
import type { DataTable } from "@/lib/formats/shared/tables/table";
import type { Board } from "../../leaderboard/read-board";
import type { View } from "../../leaderboard/views/view";
import type { ReplayStep } from "../../runs/view-run";
import type { ListedScenario } from "../../scenarios/list-scenarios";

/** The scripts in a published site's `pages/`, by name. A page loads those that it needs. */
export interface Parts {
  front: Front;
  /** In the order of the files `runs-N`. Runs with the same facts share one object. */
  "run-index": [runId: number, scenarioId: string, versionId: number | null, facts: SharedFacts][];
  [runs: `runs-${number}`]: PublishedRun[];
  /** In the order of the files `scenarios-N`. */
  "scenario-index": IndexedScenario[];
  /** Each is the JSON text of a scenario's document. */
  [scenarios: `scenarios-${number}`]: string[];
  "judged-runs": JudgedIndex;
  /** What the analysis shows, by `variantKey`. */
  [analysis: `analysis-${string}`]: Map<string, unknown>;
}

export type SharedFacts = Omit<IndexedRun, "runId" | "scenarioId" | "versionId">;

export interface Front {
  snapshot: Snapshot;
  view: View;
  board: Board;
  rankIntervals: RankIntervals;
  layout: Layout;
  /** `pages` holds the `variantKey` of each page. */
  analyses: (About & { name: SiteAnalysis; pages: string[] })[];
  agreement: DataTable[];
  credits: Credit[];
  /** The pool that an import of the site's data makes. */
  pool: string;
}

export interface PublishedRun extends RunWithText {
  receipts: Receipt[];
  steps: ReplayStep[];
  /** The path of each screenshot, by its hash. */
  images: Record<string, string>;
}

export interface IndexedScenario extends Omit<ListedScenario, "leaks"> {
  viewHash: string;
}
