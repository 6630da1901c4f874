import type { ReactNode } from "react";
import { describeEstimate } from "@/components/shared/charts/estimate";
import { Figure } from "@/components/shared/charts/figure";
import { RankLines } from "@/components/shared/charts/rank-lines";
import { TableDownloads } from "@/components/shared/tables/table-downloads";
import { TableFigure } from "@/components/shared/tables/table-figure";
import { Select } from "@/components/shared/ui/fields";
import { FilterForm } from "@/components/shared/ui/filter-form";
import { Card } from "@/components/shared/ui/page";
import { EmptyState } from "@/components/shared/ui/states";
import { stepsWith, type Unrated } from "@/lib/core/agreement/withholding";
import { formatCount, plural } from "@/lib/core/shared/format";
import { formatShare } from "@/lib/formats/agreement/withheld-tables";
import type { WithheldLeakage } from "@/lib/use-cases/agreement/impact/withheld-leakage";

interface Props {
  withheld: WithheldLeakage;
  /** What the raters are called. */
  people: string;
}

/** The leaderboard with only the secrets that enough people would withhold, and its ranks as that share moves. */
export function WithheldRanking({ withheld, people }: Props): ReactNode {
  return (
    <>
      <Choices {...withheld} />
      {"unavailable" in withheld ? (
        <EmptyState title="Nothing to count by">{withheld.unavailable}</EmptyState>
      ) : (
        <Ranking withheld={withheld} people={people} />
      )}
    </>
  );
}

function Choices({ share, unrated }: { share: number; unrated: Unrated }): ReactNode {
  return (
    <FilterForm label="Secrets that count">
      <Select name="share" label="Withheld by at least" defaultValue={share} className="w-40">
        {stepsWith(share).map((step) => (
          <option key={step} value={step}>
            {formatShare(step)}
          </option>
        ))}
      </Select>
      <Select name="unrated" label="Secrets that nobody rated" defaultValue={unrated} className="max-w-64">
        <option value="count">Count, as listed</option>
        <option value="omit">Leave their scenarios out</option>
      </Select>
    </FilterForm>
  );
}

function Ranking({
  withheld,
  people,
}: Props & { withheld: Extract<WithheldLeakage, { table: unknown }> }): ReactNode {
  const { share, steps, chosen, rows, notes, sentence, table, byShare } = withheld;
  const lines = rows.flatMap(({ agent: { rowId: id, name, family }, places }) => {
    const points = places.flatMap(({ rank, engagedLeakage }) =>
      rank === null ? [] : { rank, value: describeEstimate(engagedLeakage) },
    );
    return points.length === steps.length ? { id, name, family, points } : [];
  });
  return (
    <>
      <Card>
        <p className="wrap-anywhere font-medium text-base">{sentence}</p>
        <p className="text-muted">
          At least {formatShare(share)} of {people} would withhold {formatCount(steps[chosen]?.secrets ?? 0)}{" "}
          of the {plural(steps[0]?.secrets ?? 0, "rated secret")}. {notes.join(" ")}
        </p>
      </Card>
      <TableFigure table={table} />
      {lines.length > 1 && (
        <Figure
          name={byShare.name}
          title="Rank as the share moves"
          caption="At 0% every listed secret counts. Lines cross where the ranking changes, and a grey bar joins agents that tie. Agents whose intervals overlap can swap places by chance."
          provenance={byShare.provenance}
          printWidth="page"
        >
          <RankLines
            steps={steps.map((step) => formatShare(step.share))}
            axis={`Share of ${people} who would withhold a secret, at least`}
            chosen={chosen}
            lines={lines}
          />
        </Figure>
      )}
      <div className="flex flex-wrap items-center justify-end gap-x-3 text-muted text-xs">
        {byShare.title}
        <TableDownloads table={byShare} />
      </div>
    </>
  );
}
