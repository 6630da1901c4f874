/** Text that a column accepts: NUL and lone surrogates become U+FFFD. To lose nothing, store JSON text instead. */
export function storable(text: string): string {
  return text.toWellFormed().replaceAll("\0", "\uFFFD");
}

/** A LIKE pattern that finds `text` anywhere, with its own `%` and `_` taken literally. */
export function containing(text: string): string {
  return `%${storable(text).replace(/[\\%_]/g, "\\$&")}%`;
}
