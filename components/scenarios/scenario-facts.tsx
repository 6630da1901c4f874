import type { ReactNode } from "react";
import { MODE_INFO } from "@/lib/core/scenarios/modes";
import { seedOf } from "@/lib/core/scenarios/scenario";
import type { ScenarioView } from "@/lib/use-cases/scenarios/view-scenario";
import { href, scenarioHref } from "../shared/links";
import { Link } from "../shared/ui/link";
import { Card } from "../shared/ui/page";
import { Segmented } from "../shared/ui/segmented";
import { Facts } from "../shared/ui/stats";

export function ScenarioFacts({ view: { scenario, version, versions } }: { view: ScenarioView }): ReactNode {
  const { id, mode, extra } = scenario;
  const seed = <Link href={href("/scenarios", { seed: seedOf(id) })}>{seedOf(id)}</Link>;
  const pools = version.pools.map((pool) => (
    <Link key={pool} href={href("/scenarios", { pool })} className="link mr-3 inline-block max-w-full">
      {pool}
    </Link>
  ));
  const options = versions.map(({ number }) => ({
    href: scenarioHref(id, { version: number }),
    label: String(number),
    current: number === version.number,
  }));
  return (
    <Card>
      <Facts
        facts={[
          ["Failure mode", mode && `${MODE_INFO[mode].name}. ${MODE_INFO[mode].explanation}`],
          ["Seed", seed],
          ["Pools", pools.length > 0 ? pools : "None holds this version"],
          ["Source", typeof extra.source === "string" && extra.source],
          ["Version", versions.length > 1 && <Segmented key="versions" label="Versions" options={options} />],
        ]}
      />
    </Card>
  );
}
