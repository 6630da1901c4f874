export type ImageType = "image/png" | "image/jpeg";

export function imageTypeOf(bytes: Buffer): ImageType | null {
  if (bytes.toString("latin1", 0, 8) === "\x89PNG\r\n\x1a\n") return "image/png";
  return bytes.toString("latin1", 0, 3) === "\xff\xd8\xff" ? "image/jpeg" : null;
}

/** The published examples name theirs by step, and our exports by hash. */
export function isScreenshot(fileName: string, head: Buffer): boolean {
  return /^(step_\d+|[0-9a-f]{64})\.(png|jpg)$/.test(fileName) && imageTypeOf(head) !== null;
}
