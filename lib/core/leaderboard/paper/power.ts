/** Table 8: the smallest detectable effect of each study arm at α = 0.05, as printed. */
export const TABLE_8: { arm: string; n: number; power: number; h: number; points: number }[] = [
  { arm: "Main study", n: 117, power: 0.8, h: 0.259, points: 11.7 },
  { arm: "Main study", n: 117, power: 0.95, h: 0.333, points: 14.8 },
  { arm: "UI track", n: 50, power: 0.8, h: 0.396, points: 17.2 },
  { arm: "UI track", n: 50, power: 0.95, h: 0.51, points: 21.4 },
  { arm: "Task-ambiguity overshare", n: 75, power: 0.8, h: 0.324, points: 14.4 },
  { arm: "Task-ambiguity overshare", n: 75, power: 0.95, h: 0.416, points: 18.0 },
  { arm: "Recipient misalignment", n: 24, power: 0.8, h: 0.572, points: 23.4 },
  { arm: "Recipient misalignment", n: 24, power: 0.95, h: 0.736, points: 28.1 },
  { arm: "Visual co-location", n: 18, power: 0.8, h: 0.66, points: 26.1 },
  { arm: "Visual co-location", n: 18, power: 0.95, h: 0.85, points: 30.7 },
];

/** Table 9: the power of four comparisons at α = 0.05, as printed. It prints no `n`; these are the arms' sizes. */
export const TABLE_9: { comparison: string; p1: number; p2: number; n: number; h: number; power: number }[] =
  [
    { comparison: "Best against worst agent", p1: 0.14, p2: 0.98, n: 117, h: 2.091, power: 1 },
    { comparison: "No defense against the best", p1: 0.65, p2: 0.4, n: 117, h: 0.506, power: 1 },
    { comparison: "Opus, state against UI track", p1: 0.14, p2: 0.43, n: 50, h: 0.663, power: 0.997 },
    { comparison: "Sonnet, state against UI track", p1: 0.46, p2: 0.8, n: 50, h: 0.724, power: 0.999 },
  ];
