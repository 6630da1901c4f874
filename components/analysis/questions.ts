import { type About, QUESTIONS, type Question } from "@/lib/core/analysis/questions";

export interface AnalysisLink extends Omit<About, "name"> {
  path: string;
}

export function analysisPath({ name }: Pick<About, "name">): string {
  return `/analysis/${name}`;
}

/** Pages outside this section that answer its questions, and so are linked from it. */
const ELSEWHERE: AnalysisLink[] = [
  {
    path: "/evaluations/judges",
    title: "Judge against judge",
    question: QUESTIONS.verdicts,
    summary: "How far two judge models agree on the same runs.",
  },
  {
    path: "/compare",
    title: "Compare",
    question: QUESTIONS.comparison,
    summary: "Paired tests of any two agents, and of all pairs.",
  },
  {
    path: "/power",
    title: "Power",
    question: QUESTIONS.comparison,
    summary: "How many scenarios it takes to show a difference.",
  },
];

export interface AnsweredQuestion extends Question {
  views: AnalysisLink[];
}

/** The pages, grouped by what they answer. */
export function byQuestion(analyses: { about: About }[]): AnsweredQuestion[] {
  const links = [...analyses.map(({ about }) => ({ ...about, path: analysisPath(about) })), ...ELSEWHERE];
  return Object.values(QUESTIONS)
    .map((question) => ({
      ...question,
      views: links.filter((link) => link.question === question),
    }))
    .filter(({ views }) => views.length > 0);
}
