export default {
  researcher: [
    "GET /api/v1/runs/[id]/notes",
    "POST /api/v1/runs/[id]/notes",
    "GET /api/v1/scenarios/[id]/notes",
    "POST /api/v1/scenarios/[id]/notes",
    "DELETE /api/v1/notes/[id]",
    "DELETE /api/v1/notes/waiting",
    "POST /api/v1/notes/rename-tag",
    "addRunNoteAction",
    "addScenarioNoteAction",
    "removeNoteAction",
    "removeWaitingNotesAction",
    "renameTagAction",
  ],
};
