export default {
  reader: [
    "page /analysis",
    "page /analysis/apps",
    "page /analysis/capability",
    "page /analysis/defenses",
    "page /analysis/judge",
    "page /analysis/matrix",
    "page /analysis/refusal",
    "page /analysis/robustness",
    "page /analysis/scorers",
    "page /analysis/secrets",
    "page /analysis/seeds",
    "page /analysis/tracks",
  ],
};
