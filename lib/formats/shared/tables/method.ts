import type { Provenance } from "./table";

// A view's provenance names the method behind its rates. A table or chart whose intervals are made another way,
// or that has none, must say so in its own footer.

const OF_INTERVALS = ["Intervals", "Random seed"];

const OF_RATES = "Intervals of the rates";
const PAIRED = {
  label: "Intervals of the changes",
  value: "95% Student's t, paired by scenario and clustered by seed scenario",
};

export function withoutIntervals(provenance: Provenance): Provenance {
  return provenance.filter(({ label }) => !OF_INTERVALS.includes(label));
}

/** For numbers that do not depend on which runs count as engaged. */
export function withoutEngaged(provenance: Provenance): Provenance {
  return provenance.filter(({ label }) => label !== "Engaged definition");
}

/** For counts, and lists of runs. */
export function forCounts(provenance: Provenance): Provenance {
  return withoutEngaged(withoutIntervals(provenance));
}

/** For rates that stand beside the paired changes between them. Printed figures name no method, and stay so. */
export function withPairedChanges(provenance: Provenance): Provenance {
  return provenance.flatMap((entry) =>
    entry.label === "Intervals" ? [{ label: OF_RATES, value: entry.value }, PAIRED] : entry,
  );
}

/** For a chart of only the rates of such a table. */
export function forRates(provenance: Provenance): Provenance {
  return provenance.filter(({ label }) => label !== PAIRED.label);
}

/** For a chart of only its changes. */
export function forChanges(provenance: Provenance): Provenance {
  return withoutIntervals(provenance).filter(({ label }) => label !== OF_RATES);
}
