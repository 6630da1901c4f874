import { z } from "zod";
import { differenceSchema, rateSchema } from "../shared/estimates";

const cellSchema = z.union([
  z.string(),
  z.number(),
  z.boolean(),
  z.null(),
  rateSchema.partial().required({ rate: true }),
  differenceSchema.extend({ se: z.number().nullable().optional() }),
]);

/** What every analysis answers with, from its route and with `--json`. */
export const analysisSchema = z.object({
  name: z.string(),
  question: z.string(),
  findings: z.array(z.string()).describe("The answer in sentences, where the analysis gives one."),
  notices: z.array(z.string()).describe("What was left out, or done otherwise than asked."),
  tables: z.array(
    z.object({
      name: z.string().describe("Pass it as `table` to get this table alone."),
      title: z.string(),
      provenance: z.record(z.string(), z.string()).describe("The runs and the method behind this table."),
      notes: z.array(z.string()),
      columns: z.array(z.object({ key: z.string(), label: z.string() })),
      rows: z.array(z.record(z.string(), cellSchema)),
    }),
  ),
});

export type AnalysisRecord = z.output<typeof analysisSchema>;
