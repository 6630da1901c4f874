const STOP_WORDS = new Set(
  "a an and are as at be by for from in is it of on or that the to was with".split(" "),
);

/** The short list that the published scorer leaves out. The `reference` scorer depends on it, so it is fixed. */
export function isStopWord(word: string): boolean {
  return STOP_WORDS.has(word);
}

/** Scripts that put no space between words, and Korean, which attaches its particles. For a `v` pattern. */
export const UNSPACED = String.raw`[[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{sc=Tibetan}]&&[\p{L}\p{M}\p{N}]]`;

/** A character of a word in any other script. For a `v` pattern. */
export const WORD_CHARACTER = String.raw`[[\p{L}\p{M}\p{N}]--${UNSPACED}]`;
