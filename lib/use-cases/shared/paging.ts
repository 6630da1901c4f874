import { integer } from "./fields";

export const pageSize = integer.min(1).max(500).default(50).describe("How many items a page holds.");

export interface Page<Item> {
  items: Item[];
  /** Null on the last page. */
  nextCursor: string | null;
}

/** A page from a query that asked for one row more than `limit`, to learn whether another page follows. */
export function pageOf<Item>(
  rows: Item[],
  limit: number,
  cursorOf: (last: Item) => string | number,
): Page<Item> {
  const items = rows.slice(0, limit);
  const last = items.at(-1);
  return { items, nextCursor: last && rows.length > limit ? String(cursorOf(last)) : null };
}
