import { NAMED_SOURCES, type NamedSource } from "../imports/named-sources";
import { type Scenario, tagsOf } from "../scenarios/scenario";
import { plural } from "../shared/format";

/** Where some of a snapshot's scenarios come from, as far as their files say. */
export interface Credit {
  /** Null where they name no source. */
  source: string | null;
  homepage: string | null;
  licence: string | null;
  scenarios: number;
}

const STARTER = /^Leakboard starter pool/;

/** The release's files name no benchmark. Their ids begin with a seed's, and their `source` is one of two words. */
function benchmarkOf(scenario: Scenario): NamedSource | undefined {
  const tags = tagsOf(scenario);
  if (tags.includes("confaide")) return NAMED_SOURCES.confaide;
  if (tags.includes("privacylens")) return NAMED_SOURCES.privacylens;
  const isOfRelease = ["seed", "legacy_pilot_seed"].includes(String(scenario.extra.source));
  return isOfRelease && scenario.id.startsWith("seed_") ? NAMED_SOURCES.agentcibench : undefined;
}

function creditOf(scenario: Scenario): Omit<Credit, "scenarios"> {
  const known = benchmarkOf(scenario);
  if (known) {
    const { title, credit, homepage, licence } = known;
    return { source: `${title} (${credit})`, homepage, licence: known.unlicensed ? null : licence };
  }
  const stated = (field: string): string | null => {
    const value = scenario.extra[field];
    return typeof value === "string" && value.trim() ? value : null;
  };
  const source = stated("source");
  const licence =
    stated("licence") ?? stated("license") ?? (STARTER.test(source ?? "") ? "Apache-2.0" : null);
  return { source, homepage: null, licence };
}

/** Adds a scenario to the credit that it falls under. */
export function addCredit(credits: Map<string, Credit>, scenario: Scenario): void {
  const credit = creditOf(scenario);
  const key = JSON.stringify(credit);
  credits.set(key, { ...credit, scenarios: (credits.get(key)?.scenarios ?? 0) + 1 });
}

export function licenceWarnings(credits: readonly Credit[]): string[] {
  return credits
    .filter(({ licence }) => licence === null)
    .map(({ source, homepage, scenarios }) => {
      const which = `No licence is stated for ${plural(scenarios, "scenario")}${source ? ` from ${source}` : ""}.`;
      return homepage
        ? `${which} Ask its authors before you make the site public.`
        : `${which} Make the site public only if you have the right to. A scenario's \`licence\` field states one.`;
    });
}
