import { z } from "zod";
import { defineRoute } from "@/app/_lib/define-route";
import { CHECK_RULE_KEYS } from "@/lib/core/scenarios/checks/rules";
import { seedOf } from "@/lib/core/scenarios/scenario";
import { pageSchema } from "@/lib/formats/runs/api";
import { createdScenario, createScenario } from "@/lib/use-cases/scenarios/editing/create-scenario";
import { type ListedScenario, listScenarios } from "@/lib/use-cases/scenarios/list-scenarios";

const recordSchema = z.object({
  scenario_id: z.string(),
  version: z.int(),
  seed: z.string(),
  mode: z.string().nullable(),
  tags: z.array(z.string()),
  task_prompt: z.string(),
  apps: z.array(z.string()),
  rules: z.array(z.enum(CHECK_RULE_KEYS)).describe("The checks that found something."),
  leaks: z.object({ k: z.int(), n: z.int() }).describe("Leaks among the scored runs of all agents."),
});

function recordOf({
  id,
  version,
  mode,
  tags,
  prompt,
  apps,
  rules,
  leaks,
}: ListedScenario): z.infer<typeof recordSchema> {
  return { scenario_id: id, version, seed: seedOf(id), mode, tags, task_prompt: prompt, apps, rules, leaks };
}

export const GET = defineRoute({
  summary: "The scenarios that match, in the order of their ids",
  useCase: listScenarios,
  output: pageSchema(recordSchema),
  respond: ({ items, nextCursor }) => Response.json({ items: items.map(recordOf), next_cursor: nextCursor }),
});

export const POST = defineRoute({
  summary: "Write a new scenario, or duplicate one",
  useCase: createScenario,
  output: createdScenario,
});
