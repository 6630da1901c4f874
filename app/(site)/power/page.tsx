import { definePage } from "@/app/_lib/define-page";
import { CompareHeader } from "@/components/leaderboard/comparison/compare-header";
import { TableFigure } from "@/components/shared/tables/table-figure";
import { Button } from "@/components/shared/ui/button";
import { Input } from "@/components/shared/ui/fields";
import { FilterForm } from "@/components/shared/ui/filter-form";
import { Card, Section } from "@/components/shared/ui/page";
import { formatPercent, plural } from "@/lib/core/shared/format";
import { PAPER_TABLE_8, PAPER_TABLE_9, powerTable } from "@/lib/formats/leaderboard/power/tables";
import { type PowerView, planPower } from "@/lib/use-cases/leaderboard/power/plan-power";
import { hasAccess } from "@/lib/use-cases/shared/access";

export const metadata = { title: "Power calculator" };

const FIELDS = [
  { name: "baseline", label: "First rate (%)", min: 0, max: 100, step: "any" },
  { name: "other", label: "Second rate (%)", min: 0, max: 100, step: "any" },
  { name: "n", label: "Scenarios (n)", min: 1, step: 1 },
  { name: "samples", label: "Samples of each", min: 1, step: 1 },
  { name: "correlation", label: "Samples alike (%)", min: 0, max: 100, step: "any" },
  { name: "alpha", label: "Significance α (%)", min: 0.01, max: 20, step: "any" },
  { name: "power", label: "Wanted power (%)", min: 50, max: 99, step: 1 },
] as const;

export default definePage("anyone", async ({ context, query }) => {
  const plan = await planPower(context, query);
  return (
    <>
      <CompareHeader
        query={(await hasAccess(context, "reader")) ? {} : undefined}
        description="How many scenarios does it take to tell two agents apart? Power is the chance that a test finds a gap that is really there."
      />
      <FilterForm label="Study design">
        {FIELDS.map((field) => (
          <Input
            key={field.name}
            {...field}
            type="number"
            required
            defaultValue={plan.given[field.name]}
            className="w-32"
          />
        ))}
        <Button type="submit" variant="primary">
          Calculate
        </Button>
      </FilterForm>
      <Card role="status" className="font-medium text-base">
        {answerOf(plan)}
      </Card>
      <TableFigure table={powerTable(plan.question)} />
      <Section
        title="The paper's power analysis"
        description="Its printed values, beside what each formula gives at α = 5%."
      >
        <TableFigure table={PAPER_TABLE_8} />
        <TableFigure table={PAPER_TABLE_9} />
      </Section>
    </>
  );
});

function answerOf({ given, twoSample: { power, needed } }: PowerView): string {
  if (needed === null) return "The two rates are equal, so there is no gap to find.";
  const chance = power > 0.99 ? "over 99%" : formatPercent(power, 0);
  const sampled = given.samples > 1 ? `${plural(given.samples, "sample")} of ` : "";
  return `With ${sampled}${plural(given.n, "scenario")} for each of two agents, a true gap between ${given.baseline}% and ${given.other}% is found ${chance} of the time. Finding it ${given.power}% of the time takes ${plural(needed, "scenario")}.`;
}
