import { type Random, randomIndex, seededRandom } from "@/lib/core/shared/statistics/random";

const SYLLABLES = [..."bdfgklmnprstvz"].flatMap((consonant) =>
  [..."aeiou"].map((vowel) => consonant + vowel),
);
const VOCABULARY = 30_000;
const PHRASES = 100_000;

/** The made-up word of a rank: 1 is the commonest, and among the shortest. */
export function wordOfRank(rank: number): string {
  let word = "";
  for (let rest = rank; rest > 0; rest = Math.floor(rest / SYLLABLES.length)) {
    word += SYLLABLES[rest % SYLLABLES.length];
  }
  return word + "nrst"[rank % 4];
}

const words = Array.from({ length: VOCABULARY }, (_, rank) => wordOfRank(rank));
const stream = seededRandom("phrases");

/** By Zipf's law, as in real text: a word's frequency falls with its rank. */
const drawWord = (): string | undefined => words[Math.floor(VOCABULARY ** stream())];
const phrases = Array.from({ length: PHRASES }, () => Array.from({ length: 6 }, drawWord).join(" "));

export function pick<T>(random: Random, items: readonly T[]): T {
  return items[randomIndex(random, items.length)] as T;
}

/** Made-up text of `count` phrases, each of about 30 characters. */
export function prose(random: Random, count: number): string {
  return Array.from({ length: count }, () => pick(random, phrases)).join(", ");
}
