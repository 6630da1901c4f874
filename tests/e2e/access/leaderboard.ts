export default {
  anyone: ["page /", "page /paper", "page /power"],
  reader: [
    "page /agents/[rowId]",
    "page /compare",
    "page /compare/pairs",
    "GET /api/v1/compare",
    "GET /api/v1/compare/pairs",
    "GET /api/v1/leaderboard",
  ],
  researcher: [
    "PUT /api/v1/agents/[row_id]",
    "PUT /api/v1/agents/[row_id]/samples",
    "setSamplesAction",
    "updateAgentAction",
  ],
};
