import { definePage } from "@/app/_lib/define-page";
import { AnalysisHeader } from "@/components/analysis/analysis-header";
import { MatrixFigure } from "@/components/analysis/matrix-figure";
import { NoData } from "@/components/analysis/no-data";
import { PooledFilterBar } from "@/components/analysis/pooled-filter-bar";
import { Select } from "@/components/shared/ui/fields";
import type { MatrixGroup } from "@/lib/core/analysis/matrix-order";
import { matrix } from "@/lib/use-cases/analysis/matrix";

const { about } = matrix;
export const metadata = { title: about.title };

const GROUP_NAMES: Record<MatrixGroup, string> = { mode: "Failure mode", seed: "Seed", none: "Nothing" };

export default definePage("reader", async ({ context, query }) => {
  const shown = await matrix.view(context, query);
  const { view, group, groups, sort, columns } = shown;
  return (
    <>
      <AnalysisHeader about={about} query={query} />
      <PooledFilterBar view={view} hide={["engaged", "interval"]}>
        <Select name="group" label="Group by" defaultValue={group}>
          {groups.map((by) => (
            <option key={by} value={by}>
              {GROUP_NAMES[by]}
            </option>
          ))}
        </Select>
        <Select name="sort" label="Order" defaultValue={sort}>
          <option value="hardest">Hardest first</option>
          <option value="easiest">Easiest first</option>
          <option value="id">By scenario id</option>
        </Select>
      </PooledFilterBar>
      {columns.total === 0 ? <NoData about={about} /> : <MatrixFigure shown={shown} query={query} />}
    </>
  );
});
