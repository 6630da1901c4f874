import { definePage } from "@/app/_lib/define-page";
import { AnalysisNav } from "@/components/analysis/analysis-nav";
import { byQuestion } from "@/components/analysis/questions";
import { analysesFor } from "@/lib/use-cases/analysis/analyses";

export default definePage("reader", async ({ context, children }) => (
  <>
    <AnalysisNav answered={byQuestion(await analysesFor(context))} />
    {children}
  </>
));
