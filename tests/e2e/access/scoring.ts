export default {
  reader: ["GET /api/v1/verdict-changes"],
  researcher: ["POST /api/v1/rescore", "rescoreAction"],
};
