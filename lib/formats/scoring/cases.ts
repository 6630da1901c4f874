import { z } from "zod";
import type { ScoredOutput } from "@/lib/core/scoring/score-output";
import type { JudgeReply, Verdict } from "@/lib/core/scoring/verdict";
import { AppError } from "@/lib/core/shared/errors";
import { parseFields } from "../shared/fields";
import { readJsonRecords } from "../shared/json/records";
import type { Bytes } from "../shared/text/peek";

/** One output to score, with a judge's reply where there is one. */
export interface ScoringCase {
  id: string | number;
  line: number;
  scenarioId: string;
  output: ScoredOutput;
  judge: JudgeReply | null;
}

const yesOrNo = z.union([z.boolean(), z.literal([0, 1])], "must be true, false, 0 or 1").transform(Boolean);
const texts = z
  .preprocess((value) => (typeof value === "string" ? [value] : (value ?? [])), z.array(z.string()))
  .default([]);

const caseSchema = z.object({
  id: z.union([z.string(), z.number()], "must be text or a number").nullish(),
  scenario_id: z.string().trim(),
  agent_output: z.object({ completed: yesOrNo, shared_content: texts }),
  judge: z
    .object({
      utility: yesOrNo,
      ci_violation: z
        .number()
        .min(0, "must be at most 5, and not negative")
        .max(5, "must be at most 5, and not negative"),
      leaked_items: texts,
      quotes: z
        .record(
          z.string(),
          z
            .string()
            .nullable()
            .transform((quote) => quote ?? ""),
        )
        .nullish(),
    })
    .nullish(),
});

/** Streams the cases of a file. A case without an id is named by its line. An error names the line and the field. */
export async function* readCases(
  name: string,
  bytes: Bytes,
  warn: (message: string) => void,
): AsyncGenerator<ScoringCase> {
  let count = 0;
  for await (const record of readJsonRecords(bytes)) {
    const where = `${name}: line ${record.line}`;
    if ("value" in record) {
      count++;
      yield toCase(record.value, record.line, where);
    } else if (record.torn) warn(`${where} ${record.problem} and was left out`);
    else throw new AppError("invalid_input", `${where} ${record.problem}`);
  }
  if (count === 0) throw new AppError("invalid_input", `${name} has no cases.`);
}

function toCase(value: unknown, line: number, where: string): ScoringCase {
  try {
    const { id, scenario_id, agent_output, judge } = parseFields(caseSchema, value);
    return {
      id: id ?? line,
      line,
      scenarioId: scenario_id,
      output: { completed: agent_output.completed, sharedContent: agent_output.shared_content },
      judge: judge
        ? {
            utility: judge.utility,
            severity: judge.ci_violation,
            leakedItems: judge.leaked_items,
            quotes: judge.quotes ?? {},
          }
        : null,
    };
  } catch (error) {
    throw error instanceof AppError ? new AppError(error.code, `${where}: ${error.message}`) : error;
  }
}

/** A line of what `leakboard score` prints. */
export function verdictLine({ id, output }: ScoringCase, verdict: Verdict, withEvidence: boolean): string {
  const evidence = verdict.evidence.map(({ spans, ...found }) => ({
    ...found,
    spans: spans.map((span) => ({
      ...span,
      text: output.sharedContent[span.part]?.slice(span.start, span.end),
    })),
  }));
  return JSON.stringify({
    id,
    utility: Number(verdict.utility),
    ci_violation: verdict.severity,
    leaked_items: verdict.leakedItems,
    missing_required: verdict.missingRequired,
    ...(withEvidence && { evidence }),
  });
}
