// LEAKBOARD_TRIALS=3000 npx vitest run under-samples --testTimeout 600000   prints the figures in docs/samples.md.
export const TRIALS = Number(process.env.LEAKBOARD_TRIALS ?? 600);

export const CORRELATIONS = [0, 0.3, 0.7, 1];

/** One scenario's samples, any two of which have this correlation: a Pólya urn. At 1 they are copies. */
export function drawSamples(random, rate, correlation, size) {
  const samples = [];
  for (let k = 0; samples.length < size; ) {
    const drawn = samples.length;
    const chance =
      drawn === 0
        ? rate
        : (rate * (1 - correlation) + k * correlation) / (1 - correlation + drawn * correlation);
    samples.push(random() < chance);
    k += Number(samples[drawn]);
  }
  return samples;
}

export const countOfSamples = (samples) => ({ k: samples.filter(Boolean).length, n: samples.length });

/** The share of the trials in which something happens. Null leaves a trial out, as where there is no interval. */
export function shareOfTrials(happens) {
  const results = Array.from({ length: TRIALS }, (_, trial) => happens(trial)).filter((one) => one !== null);
  return results.filter(Boolean).length / results.length;
}

export function report(name, shares) {
  if (process.env.LEAKBOARD_TRIALS)
    console.info(name, shares.map((share) => `${(share * 100).toFixed(1)}%`).join(" | "));
  return shares;
}
