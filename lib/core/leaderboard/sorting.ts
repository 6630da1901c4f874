import { METRICS } from "./metrics/definitions";

const SORT_KEYS = ["rank", "agent", ...METRICS, "leaked_in_any", "n", "errors", "coverage"] as const;
export type SortKey = (typeof SORT_KEYS)[number];

/** What `sort` takes in the leaderboard's URL: a column, with a minus in front for the highest first. */
export const SORTS = SORT_KEYS.flatMap((key) => [key, `-${key}`]);
