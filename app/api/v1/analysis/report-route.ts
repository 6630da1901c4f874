import type { z } from "zod";
import { defineRoute, type Route } from "@/app/_lib/define-route";
import { download } from "@/app/_lib/download";
import { analysisSchema } from "@/lib/formats/analysis/api";
import { ANALYSES } from "@/lib/use-cases/analysis/analyses";
import type { Analysis, Report } from "@/lib/use-cases/analysis/define-analysis";

/** The route of an analysis: its tables as JSON, or one of them as a file. */
export function reportRoute(summary: string, useCase: Analysis["report"]): Route {
  return defineRoute({ summary, useCase, output: analysisSchema, inputFor, respond });
}

function inputFor({ name }: { name?: string }): z.ZodType | undefined {
  return ANALYSES.find(({ about }) => about.name === name)?.report.input;
}

function respond({ json, file }: Report): Response | Report["json"] {
  return file ? download(file.fileName, file.mediaType, file.text) : json;
}
