import type { ReactNode } from "react";
import type { Agreement } from "@/lib/core/agreement/agreement";
import { INTERVAL_UNIT_INFO, type IntervalUnit } from "@/lib/core/agreement/clusters";
import { COEFFICIENTS, type CoefficientKey } from "@/lib/core/agreement/coefficients";
import { mainAlpha, readingOf } from "@/lib/core/agreement/reading";
import type { Coefficient } from "@/lib/core/shared/statistics/estimate";
import type { Provenance } from "@/lib/formats/shared/tables/table";
import { Figure } from "../shared/charts/figure";
import { IntervalPlot, type IntervalRow } from "../shared/charts/interval-plot";
import { Card } from "../shared/ui/page";

interface Measured {
  key: string;
  title: string;
  agreement: Agreement;
  href?: string;
}

interface Props {
  questions: Measured[];
  /** The key of the question to read out. By default the first. */
  current?: string;
  provenance: Provenance;
  /** What the raters are called. */
  people?: string;
  unit?: IntervalUnit;
  /** Whether the raters fall into camps, in sentences. */
  split?: string | null;
  controls?: ReactNode;
}

const PLOTTED: CoefficientKey[] = [
  "percent_agreement",
  "krippendorff_alpha_nominal",
  "krippendorff_alpha_ordinal",
  "krippendorff_alpha_masi",
  "cohen_kappa",
  "fleiss_kappa_generalised",
  "gwet_ac1",
];

function rowOf(id: string, name: string, { value: rate, lo, hi }: Coefficient, href?: string): IntervalRow {
  return { id, name, href, values: [[{ estimate: { rate, lo, hi } }]] };
}

/** One question's agreement in plain words, beside a plot of its coefficients and of the other questions' α. */
export function AgreementSummary(props: Props): ReactNode {
  const { questions, current, provenance, people, unit = "item", split, controls } = props;
  const chosen = questions.find(({ key }) => key === current) ?? questions[0];
  if (!chosen) return null;
  const { headline, detail } = readingOf(chosen.agreement, people);
  const own = PLOTTED.flatMap((key) => {
    const coefficient = chosen.agreement[key];
    const name = COEFFICIENTS[key].name.replace(", generalised", "");
    return coefficient && coefficient.value !== null ? rowOf(key, name, coefficient) : [];
  });
  const others = questions
    .filter((question) => question !== chosen && mainAlpha(question.agreement).value !== null)
    .map(({ key, title, agreement, href }) => rowOf(`α ${key}`, title, mainAlpha(agreement), href));
  const under = (heading: string, rows: IntervalRow[]): IntervalRow[] =>
    rows.map((row, index) => (index === 0 ? { ...row, heading } : row));
  const rows = [...own, ...under("α of the other questions", others)];
  return (
    <div className="grid items-start gap-4 lg:grid-cols-5">
      <Card className="wrap-anywhere flex flex-col gap-2 lg:col-span-2">
        <p className="font-medium text-base">{headline}</p>
        <p className="text-muted">{detail}</p>
        {split && <p>{split}</p>}
      </Card>
      {rows.length > 0 && (
        <div className="min-w-0 lg:col-span-3">
          <Figure
            name="agreement"
            title="Coefficients"
            caption={`Lines are 95% intervals. ${INTERVAL_UNIT_INFO[unit].explanation}`}
            provenance={provenance}
            controls={controls}
          >
            <IntervalPlot panels={[{ title: chosen.title, hue: "neutral", coefficient: true }]} rows={rows} />
          </Figure>
        </div>
      )}
    </div>
  );
}
