import type { ReactNode } from "react";
import { Figure } from "@/components/shared/charts/figure";
import { IntervalPlot } from "@/components/shared/charts/interval-plot";
import type { ChartRow } from "@/components/shared/charts/row-layout";
import { TableFigure } from "@/components/shared/tables/table-figure";
import { Disclosure } from "@/components/shared/ui/disclosure";
import { Section } from "@/components/shared/ui/page";
import { INTERVAL_UNIT_INFO } from "@/lib/core/agreement/clusters";
import type { GroupAgreement } from "@/lib/core/agreement/groups";
import { formatCount, plural } from "@/lib/core/shared/format";
import type { ListAgreement } from "@/lib/formats/agreement/disagreement-tables";
import type { AgreementView } from "@/lib/use-cases/agreement/view-agreement";
import { AnswerBars } from "./answer-bars";

function rowsOf(groups: GroupAgreement[]): (ChartRow & GroupAgreement)[] {
  return groups.map((group, index) => ({
    ...group,
    id: String(index),
    heading: group.by === groups[index - 1]?.by ? undefined : group.by,
  }));
}

function describeList({ name, sides }: ListAgreement): string[] {
  if (!sides) return [];
  const { confirmed, reversed } = sides;
  return [
    `Of ${plural(confirmed.n, name.toLowerCase())}, a majority confirms ${formatCount(confirmed.k)} and puts ${formatCount(reversed.k)} on the other list.`,
  ];
}

/** Answers and agreement by the benchmark's lists, by camp, by failure mode and by survey answer. */
export function GroupFigures({ disagreement }: Pick<AgreementView, "disagreement">): ReactNode {
  const { groups, tables, scale, unit, provenance } = disagreement;
  const { lists, sides, modes, survey, leftOut } = groups;
  const within = rowsOf([...sides, ...modes, ...survey]);
  if (within.length + lists.length + leftOut.length === 0) return null;
  const plotted = within.map(({ id, name, heading, alpha: { value: rate, lo, hi } }) => ({
    id,
    name,
    heading,
    values: [[{ estimate: { rate, lo, hi } }]],
  }));
  return (
    <Section
      title={lists.length > 0 ? "Against the benchmark's lists, and by group" : "By group"}
      description={[...lists.flatMap(describeList), ...leftOut].join(" ")}
    >
      <div className="grid items-start gap-4 lg:grid-cols-2">
        <AnswerBars
          name="answers-by-group"
          title="Answers"
          caption="Each answer's share of a group's labels."
          provenance={provenance}
          levels={scale.levels}
          rows={rowsOf([...lists, ...within])}
          print="share"
        />
        {plotted.length > 0 && (
          <Figure
            name="agreement-by-group"
            title="Agreement within each group"
            caption={`Lines are 95% intervals. ${INTERVAL_UNIT_INFO[unit].explanation}`}
            provenance={provenance}
          >
            <IntervalPlot
              panels={[{ title: "Krippendorff's α", hue: "neutral", coefficient: true }]}
              rows={plotted}
            />
          </Figure>
        )}
      </div>
      <Disclosure summary="These groups as tables">
        <div className="flex flex-col gap-6">
          {Object.values(tables).map((table) => table && <TableFigure key={table.name} table={table} />)}
        </div>
      </Disclosure>
    </Section>
  );
}
