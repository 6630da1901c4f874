import { createHash } from "node:crypto";
import type { Db } from "../shared/client";

/** Stores an image unless the same bytes are there already, and returns the hash that names it. */
export async function saveScreenshot(
  db: Db,
  bytes: Uint8Array,
  mediaType: "image/png" | "image/jpeg",
): Promise<string> {
  const hash = createHash("sha256").update(bytes).digest("hex");
  await db.screenshot.createMany({
    data: { hash, mediaType, bytes: new Uint8Array(bytes) },
    skipDuplicates: true,
  });
  return hash;
}
