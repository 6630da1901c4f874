import { type Sql, sql } from "./client";

// Prisma and pg each escape and copy every element of a list parameter. Bytes pass through both at a
// fraction of the cost, so the bulky columns of a write travel as one value.

const TEXT_OID = 25;
const HEADER_BYTES = 20;

/** A `text[]` of `storable` strings, in Postgres's binary format, which it reads without parsing. */
export function texts(values: (string | null)[]): Sql {
  const size = values.reduce((sum, text) => sum + 4 + Buffer.byteLength(text ?? ""), HEADER_BYTES);
  const bytes = Buffer.allocUnsafe(size);
  let offset = 0;
  // One dimension, which may hold nulls; the type of its elements; its length; its first index.
  for (const field of [1, 1, TEXT_OID, values.length, 1]) offset = bytes.writeInt32BE(field, offset);
  for (const text of values) {
    const length = text === null ? 0 : bytes.write(text, offset + 4);
    offset = bytes.writeInt32BE(text === null ? -1 : length, offset) + length;
  }
  return sql`${bytes}::text[]`;
}

/** A `text[]` of each value's JSON text, with NULL for null. */
export function jsonTexts(values: unknown[]): Sql {
  return texts(values.map((value) => (value === null ? null : JSON.stringify(value))));
}

/** A `json` value. Its strings must be `storable`. */
export function jsonValue(value: unknown): Sql {
  return sql`convert_from(${Buffer.from(JSON.stringify(value))}::bytea, 'UTF8')::json`;
}
