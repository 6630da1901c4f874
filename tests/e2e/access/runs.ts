export default {
  reader: [
    "page /gallery",
    "page /runs",
    "page /runs/[id]",
    "GET /api/v1/runs",
    "GET /api/v1/runs/[id]",
    "GET /api/v1/runs/[id]/place",
    "GET /api/v1/screenshots/[hash]",
  ],
};
