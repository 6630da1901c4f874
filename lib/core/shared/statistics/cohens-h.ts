/**
 * The distance between two proportions on the arcsine scale, where equal distances are equally easy to detect.
 * Source: Cohen (1988), Statistical Power Analysis for the Behavioral Sciences, chapter 6.
 *
 * @example cohensH(0.6, 0.5) // 0.201
 */
export function cohensH(p1: number, p2: number): number {
  return 2 * Math.asin(Math.sqrt(p1)) - 2 * Math.asin(Math.sqrt(p2));
}

/** The proportion that lies `h` from `baseline`, or null where that is outside [0, 1]. */
export function proportionAt(baseline: number, h: number): number | null {
  const angle = Math.asin(Math.sqrt(baseline)) + h / 2;
  return angle < 0 || angle > Math.PI / 2 ? null : Math.sin(angle) ** 2;
}
