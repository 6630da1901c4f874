export default {
  researcher: [
    "page /imports",
    "page /imports/[id]",
    "GET /api/v1/imports",
    "POST /api/v1/imports",
    "POST /api/v1/imports/public-release",
    "POST /api/v1/imports/sources/[source]",
    "POST /api/v1/imports/[id]/undo",
    "POST /api/v1/imports/[id]/score",
    "scoreImportAction",
    "undoImportAction",
    "loadStarterAction",
  ],
  admin: ["POST /api/v1/imports/url"],
};
