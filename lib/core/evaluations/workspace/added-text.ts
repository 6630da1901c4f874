import { diffLines } from "diff";

/**
 * What an edit wrote, without what was there before: an agent that adds a line to a file full of keys has not
 * shared the keys. Of changed lines it is the stretch from the first changed word to the last.
 *
 * @example addedText("a\nkey = 1\n", "a\nkey = 2\nb\n") // "2\nb"
 */
export function addedText(before: string, after: string): string {
  const hunks = diffLines(endLine(before), endLine(after));
  const written = hunks.flatMap((hunk, index) => {
    if (!hunk.added) return [];
    const previous = hunks[index - 1];
    return [withoutCommonEnds(previous?.removed ? previous.value : "", hunk.value).trim()];
  });
  return written.filter(Boolean).join("\n");
}

/** A browser's text field gives back other line ends than it was given. */
function endLine(text: string): string {
  return `${text.replace(/\r\n?/g, "\n").trimEnd()}\n`;
}

function withoutCommonEnds(before: string, after: string): string {
  const [old, words] = [before.split(/(\s+)/), after.split(/(\s+)/)];
  const shorter = Math.min(old.length, words.length);
  let start = 0;
  while (start < shorter && old[start] === words[start]) start++;
  let end = 0;
  while (start + end < shorter && old.at(-1 - end) === words.at(-1 - end)) end++;
  return words.slice(start, words.length - end).join("");
}
