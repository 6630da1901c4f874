import { addTo } from "@/lib/core/agreement/rating";
import { groupBy } from "@/lib/core/shared/group-by";
import { hasNameOf } from "../columns";
import type { Table } from "../find-table";
import { labelKey, meansMissing, remembering, tidy } from "../spelling";

const FREE_TEXT_NAME =
  /(^|[\W_])(comments?|feedback|notes?|remarks?|rationale|explanation|justification)\W*$|^(do you have )?any .*(comments|feedback|suggestions)|^(is there )?anything else/i;

/** What a table's columns hold, worked out for each when it is first asked for. */
export class Profile {
  readonly header: string[];
  private readonly cache = new Map<number, { keys: string[]; counts: Map<string, number> }>();
  private readonly keyOf = remembering((cell) => (meansMissing(cell) ? "" : labelKey(cell)));

  constructor(readonly table: Table) {
    this.header = table.header;
  }

  name(column: number): string {
    return this.header[column] ?? "";
  }

  names(columns: readonly number[]): string[] {
    return columns.map((column) => this.name(column));
  }

  /** Each row's value, whatever its spelling. Empty where it is missing. */
  keys(column: number): string[] {
    return this.of(column).keys;
  }

  /** How often each value occurs. */
  counts(column: number): ReadonlyMap<string, number> {
    return this.of(column).counts;
  }

  filled(column: number): number {
    return [...this.counts(column).values()].reduce((sum, count) => sum + count, 0);
  }

  isEmpty(column: number): boolean {
    return this.table.rows.every(({ cells }) => !cells[column]?.trim());
  }

  /** The lowest and the highest value, where all are numbers. */
  range(column: number): [number, number] | null {
    const numbers = [...this.counts(column).keys()].filter((key) => key !== "none").map(Number);
    if (numbers.length === 0 || numbers.some(Number.isNaN)) return null;
    numbers.sort((a, b) => a - b);
    return [numbers[0] ?? 0, numbers.at(-1) ?? 0];
  }

  /** Its values seldom repeat, as texts, ids and times do. */
  isVaried(column: number): boolean {
    return this.counts(column).size > Math.max(5, this.filled(column) / 2);
  }

  isFreeText(column: number): boolean {
    const name = this.name(column);
    if (hasNameOf("comment", name) || FREE_TEXT_NAME.test(name)) return true;
    const values = [...this.counts(column).keys()];
    if (this.range(column) || values.some((value) => value.includes(" + "))) return false;
    const areSentences =
      values.length === this.filled(column) && values.every((value) => /( \S+){7}/.test(value));
    return this.isVaried(column) || (values.length > 1 && areSentences);
  }

  /** The cells hold JSON or Python lists and objects. */
  isStructured(column: number): boolean {
    return [...this.counts(column).keys()].some((value) => /^(\[\s*[[{]|\{\s*["'])/.test(value));
  }

  /** The cells list spans of a text, as `[[0, 5, "name"]]`. */
  holdsSpans(column: number): boolean {
    return [...this.counts(column).keys()].some((value) => /^\[\[\d+, ?\d+, ?["']/.test(value));
  }

  /** For each row, its values in these columns together, as written. */
  groups(columns: readonly number[]): string[] {
    const tidied = remembering(tidy);
    return this.table.rows.map(({ cells }) =>
      columns.map((column) => tidied(cells[column] ?? "")).join("\n"),
    );
  }

  /** Whether two rows of one group have different values in the column. */
  variesWithin(groups: readonly string[], column: number): boolean {
    const first = new Map<string | undefined, string>();
    return this.keys(column).some((key, row) => {
      if (key && !first.has(groups[row])) first.set(groups[row], key);
      return key !== "" && first.get(groups[row]) !== key;
    });
  }

  /** The two columns are other names for the same things. */
  areAlike(a: number, b: number): boolean {
    return !this.variesWithin(this.keys(a), b) && !this.variesWithin(this.keys(b), a);
  }

  /** No two rows are the same in these columns, unless they are the same in all. */
  tellsRowsApart(columns: readonly number[]): boolean {
    const { rows } = this.table;
    const first = new Map<string, string[]>();
    return this.groups(columns).every((group, row) => {
      const cells = rows[row]?.cells ?? [];
      const earlier = first.get(group);
      if (!earlier) first.set(group, cells);
      return !earlier || cells.every((cell, index) => this.keyOf(cell) === this.keyOf(earlier[index] ?? ""));
    });
  }

  private of(column: number): { keys: string[]; counts: Map<string, number> } {
    let found = this.cache.get(column);
    if (!found) {
      found = {
        keys: this.table.rows.map(({ cells }) => this.keyOf(cells[column] ?? "")),
        counts: new Map(),
      };
      for (const key of found.keys) if (key) addTo(found.counts, key, 1);
      this.cache.set(column, found);
    }
    return found;
  }
}

/** The columns in groups that share labels, the largest first. Numbers are shared where their ranges meet. */
export function bySharedLabels(profile: Profile, columns: readonly number[]): number[][] {
  const parents = new Map<number, number>();
  const rootOf = (column: number): number => {
    let root = column;
    while (parents.has(root)) root = parents.get(root) ?? root;
    if (root !== column) parents.set(column, root);
    return root;
  };
  const join = (a: number, b: number): void => {
    if (rootOf(a) !== rootOf(b)) parents.set(rootOf(b), rootOf(a));
  };
  const firstUser = new Map<string, number>();
  for (const column of columns) {
    for (const key of profile.counts(column).keys()) {
      join(firstUser.get(key) ?? column, column);
      if (!firstUser.has(key)) firstUser.set(key, column);
    }
  }
  const ranges = columns.flatMap((column) => {
    const range = profile.range(column);
    return range ? [{ column, low: range[0], high: range[1] }] : [];
  });
  let reach: (typeof ranges)[number] | undefined;
  for (const range of ranges.sort((a, b) => a.low - b.low)) {
    if (reach && range.low <= reach.high) join(reach.column, range.column);
    if (!reach || range.high > reach.high) reach = range;
  }
  return [...groupBy(columns, rootOf).values()].sort((a, b) => b.length - a.length);
}
