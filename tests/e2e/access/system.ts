export default {
  anyone: [
    "page /[...unknown]",
    "GET /api/v1/health",
    "GET /api/v1/openapi.json",
    ...["GET", "POST", "PUT", "PATCH", "DELETE"].map((method) => `${method} /api/v1/[...unknown]`),
  ],
  admin: ["page /admin/settings", "page /admin/audit", "setPublicReadingAction", "rebuildTalliesAction"],
};
