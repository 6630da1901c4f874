import { runChecks } from "@/lib/use-cases/scenarios/checks/findings";
import type { Context } from "@/lib/use-cases/shared/context";
import { indexForSearch } from "@/lib/use-cases/system/upkeep";
import { repeat } from "./repeat";

const PAUSE_MS = 5000;

/** Checks new scenarios and indexes new runs in the background, so that no page has to wait for either. */
export function startUpkeep(context: Context): { stop(): Promise<unknown> } {
  const stops = [runChecks, indexForSearch].map((chore) =>
    repeat((signal) => chore(context, { signal }), PAUSE_MS),
  );
  return { stop: () => Promise.all(stops.map((stop) => stop())) };
}
