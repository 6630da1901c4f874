import type { AskedQuestion } from "./assignment";

export interface QuestionGroup {
  /** What its questions have in common, which is then said once. Null for one that is about no listed item. */
  heading: string | null;
  /** The heading is a listed item, and its rows are the questions about it. Otherwise it is the reverse. */
  bySubject: boolean;
  /** The index of its first question. */
  start: number;
  questions: AskedQuestion[];
}

/** An item's questions under headings, in the order in which they are asked. */
export function groupQuestions(questions: readonly AskedQuestion[]): QuestionGroup[] {
  const names = questions.map(({ question }) => question);
  // Several questions about each listed item take turns.
  const recurring = new Set(
    names.filter((name, index) => name !== names[index - 1] && names.indexOf(name) < index),
  );
  const groups: QuestionGroup[] = [];
  questions.forEach((asked, index) => {
    const bySubject = recurring.has(asked.question);
    const shared = bySubject ? "subject" : "question";
    const last = groups.at(-1);
    if (last?.bySubject === bySubject && last.questions[0]?.[shared] === asked[shared])
      last.questions.push(asked);
    else {
      const heading = bySubject || asked.subject === null ? asked.subject : asked.text;
      groups.push({ heading, bySubject, start: index, questions: [asked] });
    }
  });
  return groups;
}
