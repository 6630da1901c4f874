export interface Point {
  x: number;
  y: number;
}

/** A rectangle by its top left corner. */
export interface Box extends Point {
  width: number;
  height: number;
}

export type Segment = readonly [Point, Point];

export function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function contains(outer: Box, inner: Box): boolean {
  return (
    inner.x >= outer.x &&
    inner.y >= outer.y &&
    inner.x + inner.width <= outer.x + outer.width &&
    inner.y + inner.height <= outer.y + outer.height
  );
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

export function nearestPointOf(box: Box, { x, y }: Point): Point {
  return { x: clamp(x, box.x, box.x + box.width), y: clamp(y, box.y, box.y + box.height) };
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

export function distanceToSegment(point: Point, [from, to]: Segment): number {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const reach = ((point.x - from.x) * across + (point.y - from.y) * down) / (across ** 2 + down ** 2 || 1);
  const share = clamp(reach, 0, 1);
  return distance(point, { x: from.x + share * across, y: from.y + share * down });
}

/** Whether a segment passes through the inside of a box, by clipping it to each axis in turn. */
export function crosses([from, to]: Segment, box: Box): boolean {
  let [enter, leave] = [0, 1];
  const clip = (start: number, step: number, low: number, high: number): void => {
    if (step === 0) {
      if (start <= low || start >= high) leave = -1;
      return;
    }
    const [first, second] = [(low - start) / step, (high - start) / step];
    enter = Math.max(enter, Math.min(first, second));
    leave = Math.min(leave, Math.max(first, second));
  };
  clip(from.x, to.x - from.x, box.x, box.x + box.width);
  clip(from.y, to.y - from.y, box.y, box.y + box.height);
  return enter < leave;
}

/** Whether each segment has its ends on opposite sides of the other. */
export function intersect(a: Segment, b: Segment): boolean {
  const side = ([from, to]: Segment, { x, y }: Point): number =>
    (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x);
  return side(a, b[0]) * side(a, b[1]) < 0 && side(b, a[0]) * side(b, a[1]) < 0;
}

/** Maps `domain` onto `range`, to a hundredth of a pixel so that the server and the browser write the same. */
export function linearScale(
  [low, high]: readonly [number, number],
  [start, end]: readonly [number, number],
): (value: number) => number {
  return (value) => Math.round((start + ((value - low) / (high - low)) * (end - start)) * 100) / 100;
}

/** Round ticks that enclose the values and zero, at most `limit` steps apart from end to end. */
export function ticksAround(values: readonly number[], limit: number): number[] {
  const [low, high] = [Math.min(0, ...values), Math.max(0, ...values)];
  const stepsAt = (step: number): [number, number] => [Math.floor(low / step), Math.ceil(high / step)];
  const step = [0.05, 0.1, 0.2, 0.25, 0.5].find((size) => stepsAt(size)[1] - stepsAt(size)[0] <= limit) ?? 1;
  const [first, last] = stepsAt(step);
  const count = Math.max(last - first, 1) + 1;
  return Array.from({ length: count }, (_, index) => Number(((first + index) * step).toFixed(2)));
}
