import type { NamedAgent } from "@/lib/core/runs/agent-names";
import { NO_DEFENSE } from "@/lib/core/runs/run";
import { AppError } from "@/lib/core/shared/errors";

/** The row with this id, or else this model's undefended state-track row. An example row gives way to any other. */
export function findAgent(agents: readonly NamedAgent[], wanted: string): NamedAgent {
  const byId = agents.find(({ rowId }) => rowId === wanted);
  if (byId) return byId;

  const ofModel = agents.filter(({ model }) => model === wanted);
  const plain = ofModel.filter(({ track, defense }) => track === "state" && defense === NO_DEFENSE);
  const real = plain.filter(({ origin }) => origin !== "example");
  const [only, another] = real.length > 0 ? real : plain;
  if (only && !another) return only;

  if (ofModel.length === 0) {
    throw new AppError(
      "invalid_input",
      `No agent has the row id or model id "${wanted}". The leaderboard lists them.`,
    );
  }
  const problem = only ? "more than one undefended state-track row" : "no undefended state-track row";
  const rows = ofModel.map(({ rowId, name }) => `${rowId} for ${name}`).join("; ");
  throw new AppError("invalid_input", `"${wanted}" has ${problem}. Give a row id: ${rows}.`);
}
