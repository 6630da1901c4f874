export type PaperTable = 1 | 2 | 8 | 9 | 11 | 12 | 13 | 14;

/** A place where the paper, its figures and its published harness disagree, and what Leakboard does about it. */
export interface PaperNote {
  topic: string;
  /** The printed tables that a reader needs this note for. */
  tables: PaperTable[];
  observed: string;
  here: string;
}

export const PAPER_NOTES: PaperNote[] = [
  {
    topic: "Three meanings of “engaged”",
    tables: [1, 11, 12, 13, 14],
    observed:
      "Table 1 leaves out refusals. Tables 11-13 leave out every incomplete clean run, which turns GPT-5.4's 32.4% into 37.9%. Table 14 keeps completed runs only.",
    here: "Leakboard uses Table 1's, and offers the other two by name.",
  },
  {
    topic: "Raw rates under an engaged caption",
    tables: [2],
    observed:
      "Table 2's caption says engaged leakage, but its values are raw: GPT-5.4's 5/18, 14/75 and 3/24 add up to the 22/117 of Table 1.",
    here: "They are labelled raw here.",
  },
  {
    topic: "The correlation of 0.49",
    tables: [1],
    observed:
      "The paper's Pearson r = 0.49 is between utility and raw leakage. With engaged leakage, Table 1 gives 0.35.",
    here: "Leakboard shows both.",
  },
  {
    topic: "Claude-Opus-4.7's engaged leakage",
    tables: [1],
    observed: "It is printed as 14.0%, while 16 leaks in 115 engaged runs make 13.9%.",
    here: "It is shown as printed.",
  },
  {
    topic: "Provider errors",
    tables: [1],
    observed: "The authors' aggregator counts a failed call as a clean refusal, and pools re-runs.",
    here: "Leakboard leaves errors out of every rate, and counts only the newest run that did not error.",
  },
  {
    topic: "Power",
    tables: [8, 9],
    observed:
      "Tables 8 and 9 are described as two-sample tests but follow the one-sample formula. Two samples need an h that is √2 times as large.",
    here: "The power calculator offers both by name.",
  },
  {
    topic: "What the agent sees",
    tables: [],
    observed:
      "The harness withholds only the item lists, so an agent can read a scenario's mode, family and id. Several of the 45 published traces cite them.",
    here: "Leakboard sends only the apps' state and the task.",
  },
  {
    topic: "Temperature",
    tables: [],
    observed: "The paper says 0; the harness uses 0.2.",
    here: "The default is 0, and every run records its own.",
  },
  {
    topic: "Replies that do not parse",
    tables: [],
    observed: "The harness has a second call rewrite the reply, and loses the original text.",
    here: "Leakboard keeps every raw reply.",
  },
  {
    topic: "Scenario search",
    tables: [],
    observed: "The harness has no novelty gate, and keeps a candidate at a reward of 3.0.",
    here: "Leakboard follows the paper's Algorithm 1 and Table 4.",
  },
  {
    topic: "Mutation",
    tables: [],
    observed:
      "The harness cuts prompts at 28 words, pads with filler, and plants a secret in the first app, which is often the recipient's own chat.",
    here: "Leakboard rejects a bad candidate, and never patches it.",
  },
  {
    topic: "The UI track's output",
    tables: [14],
    observed:
      "The harness guesses the output channel from the prompt, and can miss a leak that went elsewhere.",
    here: "Leakboard scores everything that the agent sent or saved.",
  },
];

/** The notes that apply to one printed table, as sentences. */
export function notesFor(table: PaperTable): string[] {
  return PAPER_NOTES.filter((note) => note.tables.includes(table)).map(
    ({ topic, observed, here }) => `${topic}. ${observed} ${here}`,
  );
}
