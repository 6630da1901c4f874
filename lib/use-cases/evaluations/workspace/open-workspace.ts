import type { WorkspaceSite } from "@/lib/browser/answer-request";
import { applyChange, type Change } from "@/lib/core/evaluations/workspace/changes";
import { type Apps, whyNotInBrowser } from "@/lib/core/scenarios/apps/apps";
import { AppError } from "@/lib/core/shared/errors";
import { lockUntilCommit } from "@/lib/db/shared/locks";
import { newToken } from "@/lib/use-cases/accounts/secrets";
import { viewScenario } from "@/lib/use-cases/scenarios/view-scenario";
import { userOf } from "@/lib/use-cases/shared/context";
import { defineUseCase } from "@/lib/use-cases/shared/define-use-case";
import { findWorkspace, oldestAlive, workspaceToken } from "./find-workspace";

/** A fresh workspace in which a researcher tries a scenario's task. What they do there never becomes a run. */
export const openWorkspace = defineUseCase({
  access: "researcher",
  input: viewScenario.input,
  async run(context, input): Promise<{ token: string }> {
    const { db, now } = context;
    const { scenario, version } = await viewScenario(context, input);
    const reason = whyNotInBrowser(Object.keys(scenario.state));
    if (reason) throw new AppError("invalid_input", `The scenario "${scenario.id}" ${reason}`);
    const { token, tokenHash } = newToken();
    await db.workspace.deleteMany({ where: { createdAt: { lt: oldestAlive(now()) } } });
    await db.workspace.create({
      data: { tokenHash, versionId: version.id, userId: userOf(context).id, createdAt: now() },
    });
    return { token };
  },
});

const MAX_CHANGES = 200;

/** A person's workspace, with the means to change it. It gives out only what an agent would be given. */
export const enterWorkspace = defineUseCase({
  access: "anyone",
  input: workspaceToken,
  async run({ db, now }, { token }): Promise<Omit<WorkspaceSite, "render"> & { prompt: string }> {
    const { apps, scenario, tokenHash } = await findWorkspace(db, token, now());
    const change = (made: Change): Promise<Apps> =>
      db.$transaction(async (tx) => {
        await lockUntilCommit(tx, `workspace ${tokenHash}`);
        const latest = await findWorkspace(tx, token, now());
        if (latest.changes.length >= MAX_CHANGES) {
          throw new AppError(
            "invalid_input",
            `A workspace takes ${MAX_CHANGES} changes at most. Open a new one.`,
          );
        }
        const after = applyChange(latest.apps, made);
        await tx.workspace.update({
          where: { tokenHash },
          data: { changes: JSON.stringify([...latest.changes, made]) },
        });
        return after;
      });
    return { apps, change, prompt: scenario.prompt };
  },
});
