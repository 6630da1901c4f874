const MAX_WORD_LENGTH = 60;
const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]+/gu;

/**
 * The distinct words that a text is indexed and searched by, with case, accents and width folded. A script
 * without spaces gives overlapping pairs of characters. The index is stored: a change here must rebuild it.
 *
 * @example searchWords("Café at 8am, café") // ["cafe", "at", "8am"]
 */
export function searchWords(text: string): string[] {
  const folded = text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("ς", "σ");
  const spaced = folded.replace(UNSPACED, (stretch) => {
    const characters = [...stretch];
    return ` ${characters.map((character, index) => character + (characters[index + 1] ?? "")).join(" ")} `;
  });
  const words = spaced.match(/[\p{L}\p{N}]+/gu) ?? [];
  return [...new Set(words.map((word) => (word.length > MAX_WORD_LENGTH ? shortened(word) : word)))];
}

function shortened(word: string): string {
  return [...word].slice(0, MAX_WORD_LENGTH).join("");
}
