import type { ReactNode } from "react";
import { href } from "../shared/links";
import { Link } from "../shared/ui/link";
import { Notice } from "../shared/ui/notice";
import { PageHeader } from "../shared/ui/page";
import { Segmented } from "../shared/ui/segmented";
import { ANALYSIS_QUESTIONS, type AnalysisLink } from "./questions";

interface Props {
  page: AnalysisLink;
  query: Record<string, string | string[] | undefined>;
}

/** The question that a view answers, with the switch to the paper's figures where it has them. */
export function AnalysisHeader({ page, query }: Props): ReactNode {
  const reported = page.paper !== undefined && query.source === "paper";
  const options = [
    { label: "Stored runs", href: href(page.path, { ...query, source: undefined }), current: !reported },
    { label: "The paper's figures", href: href(page.path, { ...query, source: "paper" }), current: reported },
  ];
  return (
    <>
      <PageHeader
        title={ANALYSIS_QUESTIONS.find(({ views }) => views.includes(page))?.question}
        description={page.summary}
        actions={page.paper && <Segmented label="Source" options={options} />}
      />
      {reported && (
        <Notice title="Reported, not computed">
          These charts are drawn from the numbers that <Link href="/paper">Goel and Gurevych (2026)</Link>{" "}
          print, after their {page.paper}. The runs behind them were not released, so the marks open nothing
          and no filter applies.
        </Notice>
      )}
    </>
  );
}
