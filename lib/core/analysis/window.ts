/** One page of a long list. */
export interface Window {
  /** From 1. */
  page: number;
  pages: number;
  /** How many entries come before this page. */
  offset: number;
  size: number;
  total: number;
}

/** A page past the end gives the last one, since a change of filters can shorten the list. No page gives it whole. */
export function windowOf(total: number, wanted: number | undefined, pageSize: number): Window {
  if (wanted === undefined) return { page: 1, pages: 1, offset: 0, size: total, total };
  const pages = Math.max(1, Math.ceil(total / pageSize));
  const page = Math.min(Math.max(1, wanted), pages);
  const offset = (page - 1) * pageSize;
  return { page, pages, offset, size: Math.min(pageSize, total - offset), total };
}

export function within<Entry>(entries: readonly Entry[], { offset, size }: Window): Entry[] {
  return entries.slice(offset, offset + size);
}
