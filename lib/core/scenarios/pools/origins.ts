/** Any other pool is what an import, a draw, a campaign or a search made it, and so stays reproducible. */
export function isChangeable({ origin }: { origin: string }): boolean {
  return origin === "picked" || origin === "merged";
}
