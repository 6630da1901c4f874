export default {
  researcher: ["GET /api/v1/exports/[kind]"],
};
