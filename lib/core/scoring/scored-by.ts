import { SCORER_NAMES, type ScorerName } from "./verdict";

/** Not a scorer but a choice among verdicts: the one that each run was imported or made with. */
export const ORIGINAL = "original";

/** People's final decision where there is one, and the original verdict elsewhere. */
export const ADJUDICATED = "adjudicated";

export const IMPORTED = "imported";

/** What runs can be rescored with. `original` updates the original verdicts for item lists that were edited. */
export const RESCORE_CHOICES = [...SCORER_NAMES, ORIGINAL] as const;

/** Who gave a verdict. `imported:Name` is another benchmark's own scorer. */
export interface ScoredBy {
  scorer: ScorerName | typeof IMPORTED | `${typeof IMPORTED}:${string}` | typeof ADJUDICATED;
  /** The judge's model id, or null where the matcher scored alone. */
  judge: string | null;
  judgePromptVersion: string | null;
}

/** Raise a scorer's version whenever it could give another verdict on some output. `reference` never changes. */
export const SCORER_VERSIONS: Partial<Record<ScoredBy["scorer"], number>> = { refined: 2 };

export function currentVersionOf(scorer: ScoredBy["scorer"]): number {
  return SCORER_VERSIONS[scorer] ?? 1;
}

/**
 * The name of a scorer with its judge, as `--scorer` takes it: `refined`, `reference+acme/judge@1`. A verdict
 * stores it without a version. With one, as in `refined@1`, it names only the verdicts of that version.
 */
export function scorerKey(
  { scorer, judge, judgePromptVersion }: ScoredBy,
  version: number | null = null,
): string {
  const name = version !== null && scorer in SCORER_VERSIONS ? `${scorer}@${version}` : scorer;
  return judge === null ? name : `${name}+${judge}${judgePromptVersion ? `@${judgePromptVersion}` : ""}`;
}

/** The inverse of `scorerKey`. An imported judge has no prompt version, so an `@` is part of its name. */
export function parseScorerKey(key: string): { scoredBy: ScoredBy; version: number | null } {
  const [, name = key, judged = null] = /^([^+]+)\+(.+)$/s.exec(key) ?? [];
  const imported = name.startsWith(IMPORTED);
  const [, scorer = name, version] = (!imported && /^(.+)@(\d{1,9})$/.exec(name)) || [];
  const [, judge = judged, judgePromptVersion = null] =
    (!imported && /^(.+)@([^@]+)$/s.exec(judged ?? "")) || [];
  return {
    scoredBy: { scorer: scorer as ScoredBy["scorer"], judge, judgePromptVersion },
    version: version ? Number(version) : null,
  };
}

export function withVersion(key: string, version: number): string {
  return scorerKey(parseScorerKey(key).scoredBy, version);
}

export function withoutVersion(key: string): string {
  return scorerKey(parseScorerKey(key).scoredBy);
}

/** Whether a key names a version of its scorer that has since been mended. */
export function isOldVersion(key: string): boolean {
  const { scoredBy, version } = parseScorerKey(key);
  return version !== null && version < currentVersionOf(scoredBy.scorer);
}

export function isImported(key: string): boolean {
  return key.startsWith(IMPORTED);
}

/** A scorer key in words, for the line that says where a row's verdicts come from. */
export function describeScorer(key: string): string {
  if (key === ORIGINAL) return "Original verdicts";
  if (key === ADJUDICATED) return "Adjudicated by people";
  const { scoredBy, version } = parseScorerKey(key);
  const { scorer, judge, judgePromptVersion: prompt } = scoredBy;
  const judged = `judge ${judge}${prompt ? `@${prompt}` : ""}`;
  if (isImported(scorer)) {
    const source =
      scorer === IMPORTED ? "As imported" : `${scorer.slice(IMPORTED.length + 1)}'s own verdicts`;
    return judge ? `${source}, ${judged}` : source;
  }
  const described = judge ? `${scorer} scorer, ${judged}` : `${scorer} matcher alone, no judge`;
  return version === null ? described : `${described} (scorer version ${version})`;
}
