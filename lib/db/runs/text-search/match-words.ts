import { type Db, joinSql, type Sql, sql } from "@/lib/db/shared/client";

const STRETCHES = 4;
const SAMPLED_PER_STRETCH = 100;
/** From this share of the runs on, reading runs in order fills a page sooner than the index does. */
const COMMON = 0.02;

function queryOf(words: string[]): Sql {
  return sql`${words.map((word) => `'${word}':*`).join(" & ")}::tsquery`;
}

/** A condition on `o` that is checked run by run: each of `words` begins a word of the run. */
export function hasWords(words: string[]): Sql {
  return sql`(SELECT words @@ ${queryOf(words)} FROM "RunWords" WHERE "runId" = o."runId")`;
}

/** The same condition, for a query that reads every match. */
export function amongMatches(words: string[]): Sql {
  return sql`o."runId" IN (SELECT "runId" FROM "RunWords" WHERE words @@ ${queryOf(words)})`;
}

/**
 * The same condition, in the form that is quickest for the runs from `first` to `last`. It decides by a sample of
 * them, since the planner takes words that are common apart to be common together, and then reads every run.
 */
export async function quickestMatch(db: Db, words: string[], first: number, last: number): Promise<Sql> {
  const size = STRETCHES * SAMPLED_PER_STRETCH;
  const ids = Array.from({ length: size }, (_, index) => first + Math.floor(((last - first) * index) / size));
  const sample = await db.$queryRaw<{ stretch: number; has: boolean[] }[]>`
    SELECT ((position - 1) / ${SAMPLED_PER_STRETCH}::int)::int AS stretch,
      ARRAY[${joinSql(words.map((word) => sql`words @@ ${queryOf([word])}`))}] AS has
    FROM unnest(${ids}::int[]) WITH ORDINALITY AS sampled(id, position),
      LATERAL (SELECT words FROM "RunWords" WHERE "runId" >= id ORDER BY "runId" LIMIT 1) nearest`;

  const matches = sample.filter(({ has }) => has.every(Boolean));
  const matchesIn = (index: number): number => matches.filter(({ stretch }) => stretch === index).length;
  const fewest = Math.min(...Array.from({ length: STRETCHES }, (_, index) => matchesIn(index)));
  if (fewest >= COMMON * SAMPLED_PER_STRETCH) return hasWords(words);

  // Looking up a common word lists most of the runs. Beside a rare one, it is cheaper to check afterwards.
  const rare = words.filter((_, index) => sample.filter(({ has }) => has[index]).length < COMMON * size);
  return sql`o."runId" = ANY(ARRAY(
    SELECT "runId" FROM "RunWords"
    WHERE words @@ ${queryOf(rare.length > 0 ? rare : words)} AND ts_match_vq(words, ${queryOf(words)})))`;
}
