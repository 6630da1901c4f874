/** A source of uniform numbers in [0, 1). The core takes one as an argument and never makes its own. */
export type Random = () => number;

/**
 * The sfc32 generator, seeded from any number or text. It is written out here because stored samples
 * and search trees must replay in every later release, whatever a dependency does to its streams.
 *
 * @example seededRandom(`${seed}/${scenarioId}`) // an independent stream for each scenario
 */
export function seededRandom(seed: number | string): Random {
  let [a, b, c, counter] = [0x9e3779b9, 0x243f6a88, 0xb7e15162, 1];
  const next = (): number => {
    const sum = (((a + b) | 0) + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + sum) | 0;
    return (sum >>> 0) / 2 ** 32;
  };
  for (const character of String(seed)) {
    a = Math.imul(a ^ (character.codePointAt(0) ?? 0), 0x01000193);
    next();
  }
  for (let round = 0; round < 16; round++) next();
  return next;
}

/** A whole number from 0 up to, but not including, `size`. */
export function randomIndex(random: Random, size: number): number {
  return Math.floor(random() * size);
}

/** A copy in random order (Fisher-Yates). */
export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = randomIndex(random, last + 1);
    [result[last], result[other]] = [result[other] as T, result[last] as T];
  }
  return result;
}
