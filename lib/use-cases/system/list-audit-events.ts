import { z } from "zod";
import { defineUseCase } from "../shared/define-use-case";
import { integer } from "../shared/fields";

const PAGE_SIZE = 100;

export interface AuditEntry {
  id: number;
  at: Date;
  /** Null for the command line. */
  actor: string | null;
  action: string;
  subject: string;
}

/** Newest first. Nothing in the product edits or deletes an entry. */
export const listAuditEvents = defineUseCase({
  access: "admin",
  input: z.object({ before: integer.optional() }),
  async run({ db }, { before }): Promise<{ events: AuditEntry[]; older: number | null }> {
    const found = await db.auditEvent.findMany({
      where: { id: { lt: before } },
      orderBy: { id: "desc" },
      take: PAGE_SIZE + 1,
    });
    const events = found.slice(0, PAGE_SIZE);
    return { events, older: found.length > PAGE_SIZE ? (events.at(-1)?.id ?? null) : null };
  },
});
