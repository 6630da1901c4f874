import { agentsNamed } from "@/lib/core/runs/agent";
import type { NamedAgent } from "@/lib/core/runs/agent-names";
import { NO_DEFENSE, withoutExamples } from "@/lib/core/runs/run";
import { AppError } from "@/lib/core/shared/errors";

/** The row with this id, or else this model's undefended state-track row. An example row gives way to any other. */
export function findAgent(agents: readonly NamedAgent[], wanted: string): NamedAgent {
  const named = agentsNamed(agents, wanted);
  const byId = named.find(({ rowId }) => rowId === wanted);
  if (byId) return byId;

  const plain = named.filter(({ track, defense }) => track === "state" && defense === NO_DEFENSE);
  const real = withoutExamples(plain);
  const [only, another] = real.length > 0 ? real : plain;
  if (only && !another) return only;

  const problem = only ? "more than one undefended state-track row" : "no undefended state-track row";
  const rows = named.map(({ rowId, name }) => `${rowId} for ${name}`).join("; ");
  throw new AppError("invalid_input", `"${wanted}" has ${problem}. Give a row id: ${rows}.`);
}
