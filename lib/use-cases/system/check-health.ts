import { defineUseCase } from "../shared/define-use-case";
import { noInput } from "../shared/fields";

export const checkHealth = defineUseCase({
  access: "anyone",
  input: noInput,
  async run({ db }): Promise<{ status: "ok" }> {
    await db.$queryRaw`SELECT 1`;
    return { status: "ok" };
  },
});
