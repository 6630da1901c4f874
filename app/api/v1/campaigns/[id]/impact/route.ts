import { reportRoute } from "@/app/api/v1/analysis/report-route";
import { impact } from "@/lib/use-cases/analysis/campaign-analyses";

export const GET = reportRoute(impact.about.summary, impact.report);
