import { ANALYSES } from "@/lib/use-cases/analysis/analyses";

const pages = ANALYSES.map(({ about }) => `page /analysis/${about.name}`);
const PRIVATE = ["page /analysis/notes"];

export default {
  reader: [
    "page /analysis",
    ...pages.filter((page) => !PRIVATE.includes(page)),
    "GET /api/v1/analysis/[name]",
  ],
  researcher: PRIVATE,
};
