import { z } from "zod";
import type { Query } from "@/app/_lib/query";
import { validate } from "@/lib/use-cases/shared/define-use-case";

const source = z.object({ source: z.enum(["runs", "paper"]).default("runs") });

/** Whether the URL asks for the paper's printed figures in place of the stored runs. */
export function wantsPaper(query: Query): boolean {
  return validate(source, query).source === "paper";
}
