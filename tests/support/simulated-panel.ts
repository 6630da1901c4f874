import { seededRandom, shuffled } from "@/lib/core/shared/statistics/random";

export const normal = (random) => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());

/**
 * Simulated answers to "withhold or share?". An item's sensitivity, a rater's `strictness` and noise add up, and
 * above 0 the rater withholds. `mood` is noise that a rater carries through a whole scenario, `alike` is how much of
 * their sensitivity a scenario's items share, and a rater answers at random with the chance `careless`.
 */
export function simulatePanel(seed, options = {}) {
  const {
    raters = 30,
    scenarios = 20,
    items = 4,
    overlap = raters,
    mood = 0,
    alike = 0,
    noise = 0.5,
  } = options;
  const { strictness = () => 0, careless = () => 0 } = options;
  const random = seededRandom(seed);
  const people = Array.from({ length: raters }, (_, index) => ({
    annotator: `sim-${index + 1}`,
    strict: strictness(index, random),
    slips: careless(index, random),
  }));
  return Array.from({ length: scenarios }, (_, scenario) => {
    const shared = Math.sqrt(alike) * normal(random);
    const levels = Array.from({ length: items }, () => shared + Math.sqrt(1 - alike) * normal(random));
    return shuffled(people, random)
      .slice(0, overlap)
      .flatMap(({ annotator, strict, slips }) => {
        const today = mood * normal(random);
        return levels.map((level, item) => {
          const withholds =
            random() < slips ? random() < 0.5 : level + strict + today + noise * normal(random) > 0;
          return { item: `s${scenario} :: item ${item}`, annotator, label: withholds ? "withhold" : "share" };
        });
      });
  }).flat();
}
