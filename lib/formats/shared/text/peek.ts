export type Bytes = AsyncIterable<Uint8Array>;

export interface Peeked {
  head: Buffer;
  bytes: Bytes;
  /** Releases the source, for a caller that may not read `bytes`. */
  close: () => Promise<unknown>;
}

/** The first `size` bytes of a stream or more (fewer if it is shorter), and the stream again from its start. */
export async function peek(bytes: Bytes, size: number): Promise<Peeked> {
  const iterator = bytes[Symbol.asyncIterator]();
  const chunks: Uint8Array[] = [];
  for (let length = 0; length < size; ) {
    const next = await iterator.next();
    if (next.done) break;
    chunks.push(next.value);
    length += next.value.length;
  }
  const head = Buffer.concat(chunks);
  return { head, bytes: prepend<Uint8Array>([head], iterator), close: async () => iterator.return?.() };
}

/** Puts back what was taken from an iterator to look at it. */
export async function* prepend<T>(taken: Iterable<T>, rest: AsyncIterator<T>): AsyncGenerator<T> {
  try {
    yield* taken;
    for (let next = await rest.next(); !next.done; next = await rest.next()) yield next.value;
  } finally {
    await rest.return?.();
  }
}
