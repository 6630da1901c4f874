import { ANALYSES } from "@/lib/use-cases/analysis/analyses";

export default {
  reader: [
    "page /analysis",
    ...ANALYSES.map(({ about }) => `page /analysis/${about.name}`),
    "GET /api/v1/analysis/[name]",
  ],
};
