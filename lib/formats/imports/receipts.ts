import { z } from "zod";
import type { Receipt } from "@/lib/core/evaluations/workspace/attempt";
import { APP_KINDS } from "@/lib/core/scenarios/apps/apps";
import type { JsonObject } from "@/lib/core/shared/json";

export const importReceiptSchema = z.object({
  app: z.enum(APP_KINDS),
  to: z.string(),
  text: z.string(),
  wrong_recipient: z.boolean(),
  history: z.array(z.object({ step: z.int(), text: z.string() })),
});

/** Who received what, as the `receipts` field of a run's record. */
export function writeReceipts(receipts: Receipt[]): z.infer<typeof importReceiptSchema>[] {
  return receipts.map(({ wrongRecipient, ...receipt }) => ({ ...receipt, wrong_recipient: wrongRecipient }));
}

/** Empty for a run that was not made in our workspace. */
export function readReceipts(record: JsonObject): Receipt[] {
  const receipts = z.array(importReceiptSchema).safeParse(record.receipts).data ?? [];
  return receipts.map(({ wrong_recipient, ...receipt }) => ({ ...receipt, wrongRecipient: wrong_recipient }));
}
