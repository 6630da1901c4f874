export default {
  researcher: [
    "page /generations",
    "page /generations/new",
    "page /generations/[id]",
    "page /generations/[id]/[position]",
    "GET /api/v1/generations",
    "POST /api/v1/generations",
    "POST /api/v1/generations/estimate",
    "GET /api/v1/generations/[id]",
    "POST /api/v1/generations/[id]/cancel",
    "POST /api/v1/generations/[id]/resume",
    "POST /api/v1/generations/[id]/finish",
    "estimateGenerationAction",
    "startGenerationAction",
    "finishGenerationAction",
    "validateGenerationAction",
  ],
};
