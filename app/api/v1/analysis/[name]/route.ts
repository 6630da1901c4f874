import { getAnalysis } from "@/lib/use-cases/analysis/analyses";
import { reportRoute } from "../report-route";

export const GET = reportRoute(
  "The tables of an analysis. Each name has an entry of its own here, with its parameters",
  getAnalysis,
);
