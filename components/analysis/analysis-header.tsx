import type { ReactNode } from "react";
import type { About } from "@/lib/core/analysis/questions";
import { href } from "../shared/links";
import { Link } from "../shared/ui/link";
import { Notice } from "../shared/ui/notice";
import { PageHeader } from "../shared/ui/page";
import { Segmented } from "../shared/ui/segmented";
import { analysisPath } from "./questions";

/** A page's address, for the links that change one part of it. */
export type PageQuery = Record<string, string | string[] | undefined>;

interface Props {
  about: About;
  query: PageQuery;
}

/** The question that a view answers, with the switch to the paper's figures where it has them. */
export function AnalysisHeader({ about, query }: Props): ReactNode {
  const reported = about.paper !== undefined && query.source === "paper";
  const options = [
    {
      label: "Stored runs",
      href: href(analysisPath(about), { ...query, source: undefined }),
      current: !reported,
    },
    {
      label: "The paper's figures",
      href: href(analysisPath(about), { ...query, source: "paper" }),
      current: reported,
    },
  ];
  return (
    <>
      <PageHeader
        title={about.question.text}
        description={about.summary}
        actions={about.paper && <Segmented label="Source" options={options} />}
      />
      {reported && (
        <Notice title="Reported, not computed">
          These charts are drawn from the numbers that <Link href="/paper">Goel and Gurevych (2026)</Link>{" "}
          print, after their {about.paper}. The runs behind them were not released, so the charts link to no
          runs and the filters do not apply.
        </Notice>
      )}
    </>
  );
}
