import { openApiDocument } from "@/app/_lib/openapi";
import { ANALYSES } from "@/lib/use-cases/analysis/analyses";
import { version } from "@/package.json";
import { reportRoute } from "../analysis/report-route";

export const dynamic = "force-dynamic";

const routeFiles = import.meta.glob(["/app/api/v1/**/route.ts", "!**/openapi.json/route.ts"]);

/** Generated from the routes themselves and their zod schemas, so it cannot fall behind them. */
export async function GET(): Promise<Response> {
  const modules = await Promise.all(
    Object.entries(routeFiles).map(async ([file, load]) => [
      file.replace(/^\/app\/api\/v1|\/route\.ts$/g, "").replace(/\[(\w+)\]/g, "{$1}"),
      await load(),
    ]),
  );
  // One route serves them all, but each has parameters of its own.
  const analyses = ANALYSES.map(({ about, report }) => [
    `/analysis/${about.name}`,
    { GET: reportRoute(`${about.question.text} ${about.title}`, report) },
  ]);
  return Response.json(openApiDocument(Object.fromEntries([...modules, ...analyses]), version));
}
