import { reportRoute } from "@/app/api/v1/analysis/report-route";
import { disagreement } from "@/lib/use-cases/analysis/campaign-analyses";

export const GET = reportRoute(disagreement.about.summary, disagreement.report);
