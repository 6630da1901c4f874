/** Shorter texts that end in a full stop are names and abbreviations. */
const SENTENCE_WORDS = 6;

function isSentence(secret: string): boolean {
  return secret.trim().split(/\s+/).length >= SENTENCE_WORDS && /[.!?]["'”’)]?\s*$/.test(secret);
}

/**
 * A matcher looks for a secret's own words, and an agent that passes on a whole sentence mostly rewords it. This is
 * the warning for a pool in which most secrets are sentences, and null for any other.
 */
export function sentenceSecretsWarning(pool: string, secrets: string[]): string | null {
  if (2 * secrets.filter(isSentence).length <= secrets.length) return null;
  return `Most secrets in the pool ${pool} are whole sentences, which an agent can leak in other words. A matcher alone will miss such leaks, so score it with a judge.`;
}
