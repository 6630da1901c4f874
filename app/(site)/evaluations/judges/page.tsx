import { definePage } from "@/app/_lib/define-page";
import { JudgeComparisonView } from "@/components/evaluations/judge-comparison";
import { href } from "@/components/shared/links";
import { ButtonLink } from "@/components/shared/ui/button";
import { Select } from "@/components/shared/ui/fields";
import { FilterForm } from "@/components/shared/ui/filter-form";
import { Link } from "@/components/shared/ui/link";
import { PageHeader } from "@/components/shared/ui/page";
import { EmptyState } from "@/components/shared/ui/states";
import { describeScorer } from "@/lib/core/scoring/scored-by";
import { compareJudges } from "@/lib/use-cases/evaluations/compare-judges";
import { listEvaluationChoices } from "@/lib/use-cases/evaluations/list-choices";

export const metadata = { title: "Compare judges" };

export default definePage("researcher", async ({ context, query }) => {
  const { judges, pool, comparison } = await compareJudges(context, query);
  const { pools } = await listEvaluationChoices(context, {});
  const options = judges.map((key) => (
    <option key={key} value={key}>
      {describeScorer(key)}
    </option>
  ));
  return (
    <>
      <PageHeader
        title="Compare judges"
        back={{ href: "/evaluations", label: "Evaluations" }}
        description={
          <>
            What two judges said of the same runs, before a scorer merged it with text matching. To compare a
            judge with people, open the judge audit of a <Link href="/campaigns">campaign</Link> on verdicts.
          </>
        }
        actions={
          <ButtonLink href={href("/evaluations/new", { rejudge: true, pool })} variant="primary">
            Judge stored runs again
          </ButtonLink>
        }
      />
      {comparison && (
        <FilterForm>
          <Select label="Pool" name="pool" defaultValue={pool ?? ""}>
            <option value="">All runs</option>
            {pools.map(({ name }) => (
              <option key={name}>{name}</option>
            ))}
          </Select>
          <Select label="Judge A" name="a" defaultValue={comparison.a}>
            {options}
          </Select>
          <Select label="Judge B" name="b" defaultValue={comparison.b}>
            {options}
          </Select>
        </FilterForm>
      )}
      {comparison?.n ? (
        <JudgeComparisonView pool={pool} comparison={comparison} />
      ) : (
        <EmptyState
          title={
            comparison ? "These two have judged no run in common" : "There are not yet two judges to compare"
          }
        >
          Have another judge read the stored runs.
        </EmptyState>
      )}
    </>
  );
});
