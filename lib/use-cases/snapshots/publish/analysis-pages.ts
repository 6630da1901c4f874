import { HABITS } from "@/lib/core/analysis/consistency";
import { OVERLAPS } from "@/lib/core/analysis/paired-change";
import { DEFENSE_BREAKDOWNS } from "@/lib/core/analysis/paired-rows";
import type { About } from "@/lib/core/analysis/questions";
import type { Window } from "@/lib/core/analysis/window";
import { type SiteAnalysis, type Variant, variantKey } from "@/lib/core/snapshots/site";
import type { Snapshot } from "@/lib/core/snapshots/snapshot";
import { apps } from "../../analysis/apps";
import { capability } from "../../analysis/capability";
import { consistency } from "../../analysis/consistency";
import { defenses } from "../../analysis/defenses";
import type { Analysis, ShownBy } from "../../analysis/define-analysis";
import { judge } from "../../analysis/judge";
import { matrix } from "../../analysis/matrix";
import { refusal } from "../../analysis/refusal";
import { secrets } from "../../analysis/secrets";
import { seeds } from "../../analysis/seeds";
import { tracks } from "../../analysis/tracks";
import type { View } from "../../leaderboard/views/view";
import type { Context } from "../../shared/context";
import { publicView } from "./redact";

/** Of one analysis, beyond the first page of each of its lists. Links to the rest are left out of the site. */
const MOST_LATER_PAGES = 80;

interface Published {
  about: About;
  /** By `variantKey`. Empty where the snapshot gives the analysis nothing to show. */
  readPages(context: Context, snapshot: Snapshot): Promise<Map<string, unknown>>;
}

/** `linked` gives the other pages of the same analysis that a page leads to. */
function published<Defined extends Pick<Analysis, "about" | "view">>(
  analysis: Defined,
  hasData: (shown: ShownBy<Defined>) => boolean,
  linked: (shown: ShownBy<Defined>, at: Variant) => Variant[] = () => [],
): Published {
  async function readPages(context: Context, snapshot: Snapshot): Promise<Map<string, unknown>> {
    const pages = new Map<string, unknown>();
    const waiting: Variant[] = [{}];
    let later = 0;
    let view: View | undefined;
    for (const variant of waiting) {
      const key = variantKey(analysis.about.name, variant);
      if (pages.has(key)) continue;
      if ((variant.page ?? variant.agent_page) && ++later > MOST_LATER_PAGES) continue;
      const input = { ...variant, snapshot: snapshot.name };
      const shown = (await analysis.view(context, input)) as ShownBy<Defined> & { view: View };
      if (pages.size === 0 && !hasData(shown)) break;
      view ??= publicView(shown.view, snapshot);
      pages.set(key, { ...shown, view });
      waiting.push(...linked(shown, variant));
    }
    return pages;
  }
  return { about: analysis.about, readPages };
}

function nextPage(at: Variant, window: Window | undefined, name = "page"): Variant[] {
  return window && window.page < window.pages ? [{ ...at, [name]: window.page + 1 }] : [];
}

export const PUBLISHED: Record<SiteAnalysis, Published> = {
  refusal: published(refusal, ({ agents }) => agents.length > 0),
  capability: published(capability, ({ agents }) => agents.length > 0),
  defenses: published(
    defenses,
    ({ rows }) => rows.length > 0,
    () => DEFENSE_BREAKDOWNS.map((by) => ({ by })),
  ),
  tracks: published(
    tracks,
    ({ rows }) => rows.length > 0,
    ({ effects, listing }, at) => [
      ...effects.flatMap(({ key }) => [undefined, ...OVERLAPS].map((leaked) => ({ pair: key, leaked }))),
      ...nextPage({ ...at, pair: listing?.effect.key }, listing?.window),
    ],
  ),
  consistency: published(
    consistency,
    ({ agents }) => agents.length > 0,
    ({ agents, listing }, at) => [
      ...agents.flatMap(({ agent }) => [undefined, ...HABITS].map((leaks) => ({ row: agent.rowId, leaks }))),
      ...nextPage({ ...at, row: listing?.agent.rowId }, listing?.window),
    ],
  ),
  matrix: published(
    matrix,
    ({ columns }) => columns.total > 0,
    ({ columns, rows }, at) => [...nextPage(at, columns), ...nextPage(at, rows, "agent_page")],
  ),
  secrets: published(
    secrets,
    ({ leaked }) => leaked.length > 0,
    ({ window }, at) => nextPage(at, window),
  ),
  seeds: published(
    seeds,
    ({ slices }) => slices.length > 0,
    ({ window }, at) => nextPage(at, window),
  ),
  apps: published(apps, ({ slices }) => slices.length > 0),
  judge: published(judge, ({ agents }) => agents.length > 0),
};
