/** Where an export puts a screenshot, relative to the file of its run. */
export function screenshotPathOf(hash: string, mediaType: string): string {
  return `screenshots/${hash}.${mediaType === "image/png" ? "png" : "jpg"}`;
}
