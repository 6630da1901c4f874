import { z } from "zod";
import { AppError } from "@/lib/core/shared/errors";
import { hasAccess } from "../shared/access";
import type { Context } from "../shared/context";
import { asUnchecked, defineUseCase } from "../shared/define-use-case";
import { apps } from "./apps";
import { capability } from "./capability";
import { consistency } from "./consistency";
import { defenses } from "./defenses";
import type { Analysis, Report } from "./define-analysis";
import { judge } from "./judge";
import { matrix } from "./matrix";
import { notes } from "./notes";
import { refusal } from "./refusal";
import { robustness } from "./robustness";
import { scorers } from "./scorers";
import { secrets } from "./secrets";
import { seeds } from "./seeds";
import { tracks } from "./tracks";

/** An entry here gives an analysis its place in the menu, its route, its command and its OpenAPI entry. */
export const ANALYSES: Analysis[] = [
  refusal,
  capability,
  defenses,
  tracks,
  consistency,
  matrix,
  secrets,
  seeds,
  apps,
  judge,
  scorers,
  robustness,
  notes,
];

/** Those that this person may open. */
export async function analysesFor(context: Context): Promise<Analysis[]> {
  const allowed = await Promise.all(
    ANALYSES.map(({ view }) => view.access === "reader" || hasAccess(context, view.access)),
  );
  return ANALYSES.filter((_, index) => allowed[index]);
}

const NAMES = ANALYSES.map(({ about }) => about.name);

/** The named analysis checks the rest of the input, and who is asking. */
export const getAnalysis = defineUseCase({
  access: "reader",
  input: z.looseObject({ name: z.string().meta({ enum: NAMES }) }),
  async run(context, { name, ...input }): Promise<Report> {
    const analysis = ANALYSES.find(({ about }) => about.name === name);
    if (!analysis) {
      throw new AppError("not_found", `There is no analysis "${name}". Choose from: ${NAMES.join(", ")}.`);
    }
    return analysis.report(context, asUnchecked(input));
  },
});
