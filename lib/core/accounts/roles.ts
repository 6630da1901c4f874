export const ROLES = ["admin", "researcher", "annotator"] as const;
export type Role = (typeof ROLES)[number];

export const ROLE_DESCRIPTIONS: Record<Role, string> = {
  admin: "Everything, including people, endpoints and settings.",
  researcher: "Imports, explores, runs campaigns and evaluations.",
  annotator: "Sees only their own queue.",
};
