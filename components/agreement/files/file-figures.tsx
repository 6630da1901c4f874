import clsx from "clsx";
import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { saveFile } from "@/components/shared/tables/save-file";
import { saveTable, TableDownloads } from "@/components/shared/tables/table-downloads";
import { TableFigure } from "@/components/shared/tables/table-figure";
import { Button } from "@/components/shared/ui/button";
import { Disclosure } from "@/components/shared/ui/disclosure";
import { Select } from "@/components/shared/ui/fields";
import { Section } from "@/components/shared/ui/page";
import { formatCount, plural } from "@/lib/core/shared/format";
import type { FileFigures } from "@/lib/formats/agreement/file-figures";
import type { Preview } from "@/lib/formats/campaigns/labels/preview";
import { AgreementSummary } from "../agreement-summary";
import { CoefficientList } from "../coefficient-list";
import { ConfusionMatrix } from "../confusion-matrix";
import { AnswerBars } from "../disagreement/answer-bars";
import { RaterFigure } from "../disagreement/rater-figure";
import { KappaMatrix } from "../kappa-matrix";

/** The plot has a row for each other question's α. */
const MOST_PLOTTED = 20;

interface Props {
  view: Preview;
  figures: FileFigures;
  onShow(question: number): void;
}

/** What a campaign's Agreement tab shows, for a file. */
export function FileFiguresView({ view, figures, onShow }: Props): ReactNode {
  const { questions, shown, people, provenance, items, grid, annotators, confusion, machines } = figures;
  const chosen = questions[shown];
  if (!chosen) return null;
  const plotted = questions.length > MOST_PLOTTED ? [chosen] : questions;
  const pairs = chosen.agreement.pairwise_cohen_kappa?.pairs ?? [];
  const coefficients = {
    ...figures.coefficients,
    rows: figures.coefficients.rows.filter(({ question }) => question === chosen.key),
  };

  function saveJson(): void {
    const all = Object.fromEntries(questions.map(({ key, agreement }) => [key, agreement]));
    const text = JSON.stringify({ questions: all, read_as: view.read_as, warnings: view.warnings }, null, 2);
    saveFile("agreement.json", new Blob([text], { type: "application/json" }));
  }

  return (
    <>
      <Section title={`Do ${people} agree?`}>
        {questions.length > 1 && (
          <Select
            label="Question"
            className="max-w-sm"
            value={shown}
            onChange={({ target }) => onShow(Number(target.value))}
          >
            {questions.map(({ key }, position) => (
              <option key={key} value={position}>
                {key}
              </option>
            ))}
          </Select>
        )}
        <AgreementSummary
          questions={plotted.map((question) => ({
            ...question,
            title: questions.length > 1 ? question.key : "Agreement",
          }))}
          current={chosen.key}
          provenance={provenance}
          people={people}
          unit={figures.unit}
          split={figures.split}
        />
        <div className="flex flex-wrap gap-2">
          <Button size="small" onClick={() => saveTable(figures.coefficients, "csv")}>
            <Download aria-hidden />
            Statistics as CSV
          </Button>
          <Button size="small" onClick={saveJson}>
            <Download aria-hidden />
            Statistics as JSON
          </Button>
        </div>
      </Section>
      {items && (
        <Section
          title="Where they differ"
          description={`They differ on ${formatCount(items.contested)} of the ${plural(items.rated, "item")} with two or more labels.`}
        >
          <div className={clsx("grid items-start gap-4", grid && "lg:grid-cols-2")}>
            <div className="flex min-w-0 flex-col gap-2">
              <AnswerBars
                name="items"
                title="Each item's answers, most contested first"
                caption={
                  items.first.length < items.contested
                    ? `The first ${items.first.length}. The downloads below list them all.`
                    : "Every item on which they differ."
                }
                provenance={provenance}
                levels={items.levels}
                rows={items.first.map(({ item, counts }) => ({ id: item, name: item, counts }))}
                print="count"
              />
              <TableDownloads table={items.table} />
            </div>
            <RaterFigure grid={grid} provenance={provenance} />
          </div>
        </Section>
      )}
      {machines && <TableFigure table={machines} />}
      <Section title="In detail">
        {questions.length > 1 && (
          <Disclosure summary="Every question">
            <TableFigure table={figures.summary} />
          </Disclosure>
        )}
        <Disclosure summary="Every coefficient, and what it measures">
          <CoefficientList coefficients={coefficients} />
        </Disclosure>
        {annotators && (
          <Disclosure summary={annotators.title}>
            <TableFigure table={annotators} />
          </Disclosure>
        )}
        {pairs.length > 0 && (
          <Disclosure summary="Cohen's κ for each pair">
            <KappaMatrix pairs={pairs} />
          </Disclosure>
        )}
        {confusion && (
          <Disclosure summary="Which labels get mixed up">
            <div className="flex max-w-3xl flex-col gap-2">
              <ConfusionMatrix confusion={confusion} raters={[]} />
            </div>
          </Disclosure>
        )}
      </Section>
    </>
  );
}
