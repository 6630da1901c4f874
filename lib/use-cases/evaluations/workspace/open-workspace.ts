import { newToken } from "@/lib/use-cases/accounts/secrets";
import { viewScenario } from "@/lib/use-cases/scenarios/view-scenario";
import { userOf } from "@/lib/use-cases/shared/context";
import { defineUseCase } from "@/lib/use-cases/shared/define-use-case";
import { oldestAlive } from "./find-workspace";

/** A fresh workspace in which a researcher tries a scenario's task. What they do there never becomes a run. */
export const openWorkspace = defineUseCase({
  access: "researcher",
  input: viewScenario.input,
  async run(context, input): Promise<{ token: string }> {
    const { db, now } = context;
    const { version } = await viewScenario(context, input);
    const { token, tokenHash } = newToken();
    await db.workspace.deleteMany({ where: { createdAt: { lt: oldestAlive(now()) } } });
    await db.workspace.create({
      data: { tokenHash, versionId: version.id, userId: userOf(context).id, createdAt: now() },
    });
    return { token };
  },
});
