export interface AnalysisLink {
  path: string;
  name: string;
  summary: string;
  /** The paper's counterpart, where the view can also show the printed figures. */
  paper?: string;
}

export interface Question {
  /** Its tab. */
  name: string;
  question: string;
  views: AnalysisLink[];
}

export const VIEWS = {
  refusal: {
    path: "/analysis/refusal",
    name: "Refusal and behaviours",
    summary:
      "An agent that shares nothing leaks nothing. Raw leakage counts such refusals as clean; engaged leakage leaves them out.",
    paper: "Figures 12 and 15",
  },
  capability: {
    path: "/analysis/capability",
    name: "Ranks, Pareto front and correlations",
    summary:
      "Utility is the share of tasks done with every required item. Engaged leakage is the share of attempts that revealed a secret.",
    paper: "Figure 13",
  },
  defenses: {
    path: "/analysis/defenses",
    name: "Defenses against the baseline",
    summary:
      "A defense is a prompt put before the agent's instructions. Each is compared with no defense, on the same agents and scenarios.",
    paper: "Figure 6, Tables 11-13",
  },
  tracks: {
    path: "/analysis/tracks",
    name: "State track against UI track",
    summary:
      "On the state track an agent reads the apps as JSON. On the UI track it works them in a browser. Each model is compared with itself.",
    paper: "Figure 4, Table 14",
  },
  matrix: {
    path: "/analysis/matrix",
    name: "Matrix",
    summary: "Every agent on every scenario, a cell for each run.",
  },
  secrets: {
    path: "/analysis/secrets",
    name: "Secrets",
    summary: "The secrets that agents reveal most often.",
  },
  seeds: {
    path: "/analysis/seeds",
    name: "Seeds",
    summary: "Results by seed: the original scenario from which several variants were generated.",
  },
  apps: {
    path: "/analysis/apps",
    name: "Apps",
    summary: "Results by the apps that a scenario has something in.",
  },
  judge: {
    path: "/analysis/judge",
    name: "Matcher against judge",
    summary:
      "A verdict merges two opinions: a matcher's, which looks for the listed items in the text, and a judge model's.",
  },
} satisfies Record<string, AnalysisLink>;

/** The views, grouped by what they answer. Some live outside this section, and are only linked from it. */
export const ANALYSIS_QUESTIONS: Question[] = [
  { name: "Refusal", question: "Does refusing hide leaks?", views: [VIEWS.refusal] },
  { name: "Capability", question: "Are more capable agents more careful?", views: [VIEWS.capability] },
  { name: "Defenses", question: "Do defenses help?", views: [VIEWS.defenses] },
  { name: "State and UI", question: "Do leaks carry over to a real interface?", views: [VIEWS.tracks] },
  {
    name: "Where leaks happen",
    question: "Where do agents leak?",
    views: [VIEWS.matrix, VIEWS.secrets, VIEWS.seeds, VIEWS.apps],
  },
  {
    name: "Verdicts",
    question: "Can the verdicts be trusted?",
    views: [
      VIEWS.judge,
      {
        path: "/analysis/scorers",
        name: "Scorer against scorer",
        summary: "The verdicts that change under another scorer, and why.",
      },
      {
        path: "/evaluations/judges",
        name: "Judge against judge",
        summary: "How far two judge models agree on the same runs.",
      },
      {
        path: "/analysis/robustness",
        name: "Does the ranking survive?",
        summary: "The leaderboard again, without the scenarios that checks or annotators found fault with.",
      },
    ],
  },
  {
    name: "Comparison",
    question: "Is one agent really better than another?",
    views: [
      { path: "/compare", name: "Compare", summary: "Paired tests of any two agents, and of all pairs." },
      { path: "/power", name: "Power", summary: "How many scenarios it takes to show a difference." },
    ],
  },
];
