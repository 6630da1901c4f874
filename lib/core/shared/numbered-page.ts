export interface NumberedPage<Item> {
  items: Item[];
  /** From 1. */
  number: number;
  isLast: boolean;
  /** The position of its first item in the whole list, from 1. */
  first: number;
  total: number;
}

/** One page of a list that is already in memory. A number past the end gives the last page. */
export function numberedPage<Item>(items: readonly Item[], wanted: number, size: number): NumberedPage<Item> {
  const last = Math.max(1, Math.ceil(items.length / size));
  const number = Math.min(wanted, last);
  const start = (number - 1) * size;
  return {
    items: items.slice(start, start + size),
    number,
    isLast: number === last,
    first: start + 1,
    total: items.length,
  };
}
