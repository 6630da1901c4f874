export default {
  reader: ["GET /api/v1/verdict-changes"],
  researcher: [
    "POST /api/v1/rescore",
    "POST /api/v1/scenarios/[id]/rescore",
    "rescoreAction",
    "rescoreScenarioAction",
  ],
};
