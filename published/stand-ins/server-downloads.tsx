/** A site has no server to write a long table. Its whole data is in `data/`. */
export function ServerDownloads(): null {
  return null;
}
