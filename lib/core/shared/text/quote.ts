const LONGEST_QUOTE = 120;

/** A user's text inside one of our sentences: on one line, in quotation marks, and cut if it is long. */
export function quote(text: string): string {
  const characters = [...text.trim().replace(/\s+/g, " ")];
  return `“${characters.slice(0, LONGEST_QUOTE).join("")}${characters.length > LONGEST_QUOTE ? "…" : ""}”`;
}

/** `quoteList(["a", "b"])` is “a” and “b”. */
export function quoteList(texts: readonly string[]): string {
  return new Intl.ListFormat("en-GB").format(texts.map(quote));
}
