import { pipeline, Readable } from "node:stream";
import { crc32, createGunzip } from "node:zlib";
import { Decompress } from "fzstd";
import { extract } from "tar-stream";
import { openPromise } from "yauzl";
import { AppError, isAppError, messageOf } from "@/lib/core/shared/errors";
import { formatCount } from "@/lib/core/shared/format";
import { formatLimit, LIMITS } from "@/lib/formats/shared/limits";
import type { Bytes } from "@/lib/formats/shared/text/peek";

export type ArchiveKind = "zip" | "gzip" | "tar";

/** A file in an archive. `bytes` is null for a link or a device, which is never followed. */
export interface ArchiveEntry {
  segments: string[];
  bytes: Bytes | null;
}

export function archiveKindOf(head: Buffer): ArchiveKind | null {
  if (head[0] === 0x1f && head[1] === 0x8b) return "gzip";
  if (["PK\x03\x04", "PK\x05\x06"].includes(head.toString("latin1", 0, 4))) return "zip";
  return ["ustar\0", "ustar "].includes(head.toString("latin1", 257, 263)) && head.includes(0) ? "tar" : null;
}

/** What is left of the limits on one archive, those inside it included. */
export class Allowance {
  private readonly maxBytes: number;
  private bytes = 0;
  private entries = 0;

  constructor(archiveSize: number) {
    const byRatio = archiveSize * LIMITS.expansionRatio + LIMITS.expansionAllowanceBytes;
    this.maxBytes = Math.min(byRatio, LIMITS.expandedBytes);
  }

  spend(bytes: number, entries = 0): void {
    this.bytes += bytes;
    this.entries += entries;
    if (this.entries > LIMITS.archiveEntries) {
      throw new AppError("too_large", `holds more than ${formatCount(LIMITS.archiveEntries)} files`);
    }
    if (this.bytes > this.maxBytes) {
      const limit =
        this.maxBytes === LIMITS.expandedBytes
          ? formatLimit(this.maxBytes)
          : `${LIMITS.expansionRatio} times its size`;
      throw new AppError("too_large", `expands to more than ${limit}; unpack it and import the folder`);
    }
  }
}

export async function* gunzip(bytes: Bytes, allowance: Allowance): Bytes {
  // An error reaches the reader through the stream, so the callback has nothing to do.
  for await (const chunk of pipeline(Readable.from(bytes), createGunzip({ chunkSize: 1 << 18 }), () => {})) {
    allowance.spend(chunk.length);
    yield chunk;
  }
}

export async function* tarEntries(bytes: Bytes, allowance: Allowance): AsyncGenerator<ArchiveEntry> {
  const tar = extract();
  const source = Readable.from(bytes).on("error", (error) => tar.destroy(error));
  source.pipe(tar);
  try {
    for await (const entry of tar) {
      allowance.spend(0, 1);
      const { name, type } = entry.header;
      const segments = segmentsOf(name);
      const chunks = (entry as Bytes)[Symbol.asyncIterator]();
      // Without `return`, a reader that stops early does not destroy the rest of the archive.
      const content: Bytes = { [Symbol.asyncIterator]: () => ({ next: () => chunks.next() }) };
      if (type !== "directory") yield { segments, bytes: type === "file" ? content : null };
      for await (const _ of content);
    }
  } finally {
    source.destroy();
  }
}

const UNIX_TYPE = 0o170000;
const UNIX_LINK = 0o120000;
/** The compression method of newer Inspect logs, which neither yauzl nor Node 20 can unpack. */
const ZSTD = 93;

export async function* zipEntries(path: string, allowance: Allowance): AsyncGenerator<ArchiveEntry> {
  const zip = await openPromise(path, { autoClose: false, decodeStrings: false });
  try {
    allowance.spend(0, zip.entryCount);
    for await (const entry of zip.eachEntry()) {
      // Names are read as UTF-8 even without the flag for it, which macOS leaves out.
      const name = entry.fileNameRaw.toString("utf8");
      const segments = segmentsOf(name);
      if (/[\\/]$/.test(name)) continue;
      if (entry.isEncrypted())
        throw new AppError("invalid_input", "is encrypted; unpack it and import the folder");
      // yauzl fails an entry that is larger than it says, so the declared size can be trusted.
      allowance.spend(entry.uncompressedSize);
      const isLink = ((entry.externalFileAttributes >>> 16) & UNIX_TYPE) === UNIX_LINK;
      const isZstd = entry.compressionMethod === ZSTD;
      const stream = isLink
        ? null
        : await zip.openReadStreamPromise(entry, isZstd ? { decodeFileData: false } : {});
      try {
        const bytes = stream && isZstd ? unzstd(stream, entry.uncompressedSize) : stream;
        yield { segments, bytes: bytes && verified(bytes, entry.crc32) };
      } finally {
        stream?.destroy();
      }
    }
  } finally {
    zip.close();
  }
}

/** The names of a zip's first few files, to recognise it by. None for a damaged zip, which fails when it is read. */
export async function firstNamesIn(path: string, count: number): Promise<string[]> {
  const names: string[] = [];
  const zip = await openPromise(path, { autoClose: false, decodeStrings: false }).catch(() => null);
  try {
    for await (const entry of zip?.eachEntry() ?? []) {
      if (names.push(entry.fileNameRaw.toString("utf8")) === count) break;
    }
  } catch {
    return [];
  } finally {
    zip?.close();
  }
  return names;
}

/** What went wrong while unpacking, as an error for the user. A fault of the disk stays what it is. */
export function asDamage(error: unknown): unknown {
  if (isAppError(error) || (error as NodeJS.ErrnoException).syscall) return error;
  return new AppError("invalid_input", `is a damaged archive (${messageOf(error)})`, { cause: error });
}

/** Like yauzl, it fails an entry that is larger than it says. */
async function* unzstd(bytes: Bytes, declaredSize: number): Bytes {
  const unpacked: Uint8Array[] = [];
  let size = 0;
  const decompressor = new Decompress((chunk) => {
    size += chunk.length;
    if (size > declaredSize) throw new Error("a file is larger than it says");
    unpacked.push(chunk);
  });
  for await (const chunk of bytes) {
    decompressor.push(chunk);
    yield* unpacked.splice(0);
  }
  decompressor.push(new Uint8Array(), true);
  yield* unpacked;
}

/** yauzl leaves the checksum to its caller. */
async function* verified(bytes: Bytes, expected: number): Bytes {
  let checksum = 0;
  for await (const chunk of bytes) {
    checksum = crc32(chunk, checksum);
    yield chunk;
  }
  if (checksum !== expected) throw new Error("a checksum is wrong");
}

function segmentsOf(path: string): string[] {
  const segments = path.split(/[\\/]/).filter((segment) => segment !== "" && segment !== ".");
  if (/^([\\/]|[a-z]:[\\/])/i.test(path) || segments.includes("..")) {
    throw new AppError("invalid_input", `holds a path that escapes the archive: ${path.slice(0, 200)}`);
  }
  return segments;
}
