import type { Db } from "../shared/client";

/** Returns how many subjects had the tag. One that has both keeps one. */
export async function renameEverywhere(tx: Db, from: string, to: string): Promise<number> {
  const merged = await tx.$executeRaw`
    DELETE FROM "Note" old USING "Note" other
    WHERE old.kind = 'tag' AND old.text = ${from} AND other.kind = 'tag' AND other.text = ${to}
      AND (other."scenarioId", other."rowId", other.fingerprint) = (old."scenarioId", old."rowId", old.fingerprint)`;
  const { count } = await tx.note.updateMany({ where: { kind: "tag", text: from }, data: { text: to } });
  return merged + count;
}
