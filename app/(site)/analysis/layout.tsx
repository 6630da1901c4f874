import type { ReactNode } from "react";
import { AnalysisNav } from "@/components/analysis/analysis-nav";
import { byQuestion } from "@/components/analysis/questions";
import { ANALYSES } from "@/lib/use-cases/analysis/analyses";

export default function AnalysisLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      <AnalysisNav answered={byQuestion(ANALYSES)} />
      {children}
    </>
  );
}
