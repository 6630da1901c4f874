export default {
  researcher: ["GET /api/v1/exports/[kind]", "GET /api/v1/lists/runs", "GET /api/v1/lists/scenarios"],
};
