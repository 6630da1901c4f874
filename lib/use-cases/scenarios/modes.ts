import { z } from "zod";
import { describeMode, type ModeInfo } from "@/lib/core/scenarios/modes";
import { AppError } from "@/lib/core/shared/errors";
import { readModes } from "@/lib/db/scenarios/read-modes";
import { storable } from "@/lib/db/shared/text";
import { audit } from "../shared/audit";
import { defineUseCase } from "../shared/define-use-case";
import { label, noInput } from "../shared/fields";

export const modeRecord = z.object({
  key: z.string().describe("The failure_mode slug, which the mode filter takes."),
  name: z.string(),
  abbreviation: z.string(),
  explanation: z.string(),
});

export const listModes = defineUseCase({
  access: "reader",
  input: noInput,
  run: ({ db }): Promise<ModeInfo[]> => readModes(db),
});

/**
 * Changes what a mode is called. Its slug, and so every scenario, link and count, stays as it is.
 * A field that is left out returns to its default.
 */
export const rewordMode = defineUseCase({
  access: "researcher",
  input: z.object({
    mode: z.string(),
    name: label.optional(),
    explanation: z.string().trim().max(1000).optional(),
  }),
  run(context, { mode, ...given }): Promise<ModeInfo> {
    return context.db.$transaction(async (tx) => {
      const modes = await readModes(tx);
      if (!modes.some(({ key }) => key === mode))
        throw new AppError("not_found", `There is no failure mode "${mode}".`);
      const own = describeMode(mode);
      const wording = {
        name: given.name ?? own.name,
        explanation: storable(given.explanation ?? own.explanation),
      };
      const namesake = modes.find(({ key, name }) => key !== mode && name === wording.name);
      if (namesake) {
        throw new AppError("invalid_input", `The mode ${namesake.key} is already called "${wording.name}".`);
      }
      await tx.modeWording.upsert({ where: { mode }, create: { mode, ...wording }, update: wording });
      await audit(context, tx, "mode.reworded", `${mode}: ${wording.name}`);
      return describeMode(mode, wording);
    });
  },
});
