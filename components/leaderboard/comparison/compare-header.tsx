import type { ReactNode } from "react";
import { href } from "@/components/shared/links";
import { ButtonLink } from "@/components/shared/ui/button";
import { Select } from "@/components/shared/ui/fields";
import { PageHeader } from "@/components/shared/ui/page";
import { EmptyState } from "@/components/shared/ui/states";
import { Tabs } from "@/components/shared/ui/tabs";
import { definitionOf, HEADLINE_FIRST, type Metric } from "@/lib/core/leaderboard/metrics/definitions";
import type { ViewQuery } from "@/lib/use-cases/leaderboard/views/view";

/** The top of the three pages on whether a difference is real. Without `query`, the reader may see only the calculator. */
export function CompareHeader({
  description,
  query,
}: {
  description: string;
  query?: ViewQuery & { metric?: Metric };
}): ReactNode {
  if (!query) return <PageHeader title="Power calculator" description={description} />;
  const tabs = [
    { label: "Two agents", href: href("/compare", query) },
    { label: "All pairs", href: href("/compare/pairs", query) },
    { label: "Power calculator", href: "/power" },
  ];
  return (
    <>
      <PageHeader title="Compare" description={description} />
      <Tabs label="Ways to compare" tabs={tabs} />
    </>
  );
}

export function MetricSelect({ metric }: { metric: Metric }): ReactNode {
  return (
    <Select name="metric" label="Rate" defaultValue={metric}>
      {HEADLINE_FIRST.map((choice) => (
        <option key={choice} value={choice}>
          {definitionOf(choice).name}
        </option>
      ))}
    </Select>
  );
}

export function TooFewAgents(): ReactNode {
  return (
    <EmptyState
      title="A comparison needs two agents"
      action={<ButtonLink href="/imports">Import results</ButtonLink>}
    >
      Fewer than two have scored runs under these filters. Choose another pool, or import a second agent's
      results on the same scenarios.
    </EmptyState>
  );
}
