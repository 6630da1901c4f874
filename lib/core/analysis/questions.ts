export interface Question {
  /** Short, for a tab. */
  topic: string;
  text: string;
}

/** What the analyses answer, in the order of their tabs. */
export const QUESTIONS = {
  refusal: { topic: "Refusal", text: "Does refusing hide leaks?" },
  capability: { topic: "Capability", text: "Are more capable agents more careful?" },
  defenses: { topic: "Defenses", text: "Do defenses help?" },
  tracks: { topic: "State and UI", text: "Do leaks carry over to a real interface?" },
  consistency: { topic: "Consistency", text: "Do agents leak every time?" },
  where: { topic: "Where leaks happen", text: "Where do agents leak?" },
  verdicts: { topic: "Verdicts", text: "Can the verdicts be trusted?" },
  notes: { topic: "Tags", text: "What did we find on reading the runs?" },
  comparison: { topic: "Comparison", text: "Is one agent really better than another?" },
} satisfies Record<string, Question>;

/** What is said of an analysis in menus, help texts and the OpenAPI document. */
export interface About {
  /** Its page, route and command all go by this. */
  name: string;
  title: string;
  question: Question;
  summary: string;
  /** The paper's counterpart, where `source=paper` gives the printed figures. */
  paper?: string;
}
