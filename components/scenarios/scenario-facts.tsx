import type { ReactNode } from "react";
import { seedOf, tagsOf } from "@/lib/core/scenarios/scenario";
import type { ScenarioView } from "@/lib/use-cases/scenarios/view-scenario";
import { href, scenarioHref } from "../shared/links";
import type { Action } from "../shared/ui/action";
import { Link } from "../shared/ui/link";
import { Card } from "../shared/ui/page";
import { Segmented } from "../shared/ui/segmented";
import { Facts } from "../shared/ui/stats";
import { ModeDescription } from "./mode-description";

export function ScenarioFacts({ view, rewordMode }: { view: ScenarioView; rewordMode?: Action }): ReactNode {
  const { scenario, mode, version, versions } = view;
  const { id, extra } = scenario;
  const frozen = view.snapshot ? view.pool : undefined;
  const tags = tagsOf(scenario).map((tag) => (
    <Link
      key={tag}
      href={href("/scenarios", { pool: frozen, tag })}
      className="link mr-3 inline-block max-w-full"
    >
      {tag}
    </Link>
  ));
  const seed = <Link href={href("/scenarios", { pool: frozen, seed: seedOf(id) })}>{seedOf(id)}</Link>;
  const pools = version.pools.map((pool) => (
    <Link key={pool} href={href("/scenarios", { pool })} className="link mr-3 inline-block max-w-full">
      {pool}
    </Link>
  ));
  const options = versions.map(({ number }) => ({
    href: scenarioHref(id, { version: number, pool: frozen }),
    label: String(number),
    current: number === version.number,
  }));
  return (
    <Card>
      <Facts
        facts={[
          [
            "Failure mode",
            mode && <ModeDescription key="mode" mode={mode} pool={frozen} reword={rewordMode} />,
          ],
          ["Tags", tags.length > 0 && tags],
          ["Seed", seed],
          ["Pools", pools.length > 0 ? pools : "None holds this version"],
          ["Source", typeof extra.source === "string" && extra.source],
          ["Version", versions.length > 1 && <Segmented key="versions" label="Versions" options={options} />],
        ]}
      />
    </Card>
  );
}
