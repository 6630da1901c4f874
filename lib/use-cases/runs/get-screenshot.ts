import { z } from "zod";
import { AppError } from "@/lib/core/shared/errors";
import { defineUseCase } from "../shared/define-use-case";

export const getScreenshot = defineUseCase({
  access: "reader",
  input: z.object({ hash: z.string() }),
  async run({ db }, { hash }): Promise<{ mediaType: string; bytes: Uint8Array<ArrayBuffer> }> {
    const screenshot = await db.screenshot.findUnique({ where: { hash } });
    if (!screenshot) throw new AppError("not_found", "There is no such screenshot.");
    return screenshot;
  },
});
