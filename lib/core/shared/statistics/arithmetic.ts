export function sumOf<T>(items: Iterable<T>, valueFor: (item: T) => number): number {
  let total = 0;
  for (const item of items) total += valueFor(item);
  return total;
}

/** The x between `low` and `high` at which an increasing function reaches `target`, by bisection. */
export function solveIncreasing(f: (x: number) => number, target: number, low: number, high: number): number {
  let [below, above] = [low, high];
  for (let step = 0; step < 60; step++) {
    const middle = (below + above) / 2;
    if (f(middle) < target) below = middle;
    else above = middle;
  }
  return (below + above) / 2;
}
