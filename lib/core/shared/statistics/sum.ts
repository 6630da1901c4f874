export function sumOf<T>(items: Iterable<T>, valueFor: (item: T) => number): number {
  let total = 0;
  for (const item of items) total += valueFor(item);
  return total;
}
