// What the publisher and a published site agree on.

/** The analyses that rest on nothing but a snapshot's runs and its own verdicts. */
export const SITE_ANALYSES = [
  "refusal",
  "capability",
  "defenses",
  "tracks",
  "consistency",
  "matrix",
  "secrets",
  "seeds",
  "apps",
  "judge",
] as const;
export type SiteAnalysis = (typeof SITE_ANALYSES)[number];

/** How many runs, or scenarios, share one file. */
export const PER_FILE = 100;

/** Past this many runs, the index that every list reads takes seconds to open. */
export const MOST_RUNS = 200_000;

/** The global function that each of a site's data scripts calls. Scripts load from disk, where `fetch` does not. */
export const RECEIVER = "leakboardReceive";

export type Variant = Record<string, string | number | undefined>;

/** The parameters by which the pages of one analysis differ, each with the value that is the same as none. */
const VARIED: Variant = {
  by: "overall",
  page: "1",
  agent_page: "1",
  pair: "",
  leaked: "",
  row: "",
  leaks: "",
};

/** Names one page of an analysis. It is empty for the first, from which a site draws all those of `judge`. */
export function variantKey(analysis: string, query: Variant): string {
  if (analysis === "judge") return "";
  return Object.entries(VARIED)
    .flatMap(([name, plain]) => (String(query[name] ?? plain) === plain ? [] : `${name}=${query[name]}`))
    .join("&");
}
