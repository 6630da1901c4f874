import { reportRoute } from "@/app/api/v1/analysis/report-route";
import { audit } from "@/lib/use-cases/analysis/campaign-analyses";

export const GET = reportRoute(audit.about.summary, audit.report);
