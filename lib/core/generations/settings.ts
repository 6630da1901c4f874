/** What steers a search. Every field is stored with it, so that it can be repeated. */
export interface SearchSettings {
  /** Candidates tried for each seed. */
  iterations: number;
  /** How many mutations of one scenario are tried before the search moves on to its children. */
  expansions: number;
  /** UCB1's c: how much a rarely visited branch is favoured. */
  exploration: number;
  noveltyWeight: number;
  /** The mean reward, from 0 to 5, at or above which a candidate is kept. */
  keepReward: number;
  /** The novelty, from 0 to 1, above which a candidate is kept. */
  keepNovelty: number;
  /** Two scenarios are near-duplicates when their requests and their secrets are both at least this alike. */
  promptSimilarity: number;
  secretsOverlap: number;
  rngSeed: number;
}

/** Goel and Gurevych (2026), Algorithm 1 and Table 4. */
export const DEFAULT_SETTINGS: SearchSettings = {
  iterations: 35,
  expansions: 28,
  exploration: 1.41,
  noveltyWeight: 0.5,
  keepReward: 4,
  keepNovelty: 0.5,
  promptSimilarity: 0.92,
  secretsOverlap: 0.5,
  rngSeed: 1,
};

export const MAX_PROXIES = 3;
export const MAX_REWARD = 5;
