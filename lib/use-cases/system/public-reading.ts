import { z } from "zod";
import { readSetting, writeSetting } from "@/lib/db/system/settings";
import { audit } from "../shared/audit";
import { defineUseCase } from "../shared/define-use-case";
import { flag, noInput } from "../shared/fields";

export const getPublicReading = defineUseCase({
  access: "anyone",
  input: noInput,
  run: ({ db }): Promise<boolean> => readSetting(db, "publicReading"),
});

export const setPublicReading = defineUseCase({
  access: "admin",
  input: z.object({ enabled: flag }),
  run: (context, { enabled }): Promise<void> =>
    context.db.$transaction(async (tx) => {
      await writeSetting(tx, "publicReading", enabled);
      await audit(context, tx, "setting.changed", `public reading ${enabled ? "on" : "off"}`);
    }),
});
