export default {
  reader: ["page /snapshots/[name]", "GET /api/v1/snapshots", "GET /api/v1/snapshots/[name]"],
  researcher: [
    "POST /api/v1/snapshots",
    "DELETE /api/v1/snapshots/[name]",
    "GET /api/v1/snapshots/[name]/site",
    "addSnapshotAction",
    "removeSnapshotAction",
  ],
};
