import { createReadStream } from "node:fs";
import { readdir, realpath, stat } from "node:fs/promises";
import { join, resolve } from "node:path";
import { AppError, isAppError, messageOf } from "@/lib/core/shared/errors";
import { isLabelFile } from "@/lib/formats/campaigns/labels/export-columns";
import { isScreenshot } from "@/lib/formats/runs/screenshots";
import { formatLimit, LIMITS } from "@/lib/formats/shared/limits";
import { decodeStart } from "@/lib/formats/shared/text/decode";
import { type Bytes, peek } from "@/lib/formats/shared/text/peek";
import { mayBeJson, recognise } from "../recognise";
import { Allowance, type ArchiveKind, archiveKindOf, gunzip, tarEntries, zipEntries } from "./archives";
import type { Scratch } from "./scratch";
import { type FileProblem, type FoundFile, inside, type Place, type Source } from "./source";
import { download, limited, publicPartOf } from "./transfer";

export interface Findings {
  files: FoundFile[];
  /** Where each screenshot is on disk, by its joined segments. */
  screenshots: Map<string, string>;
  passedOver: number;
  refused: FileProblem[];
}

interface Search extends Findings {
  scratch: Scratch;
  visitedFolders: Set<string>;
  /** Set inside an archive. */
  allowance: Allowance | null;
  depth: number;
}

const NOT_OURS =
  "holds no scenarios or results. Leakboard reads them as JSON or JSON Lines, also in .zip, .tar.gz and .gz";
const LABELS_HINT = ". Add labels from another tool on their campaign's page, or with --campaign ID";

/**
 * Finds the files that are ours, by content. Archives are unpacked into `scratch` first, so that a
 * damaged or hostile one is refused whole, before anything from it is stored.
 */
export async function findFiles(
  sources: Source[],
  scratch: Scratch,
  onReceived: (bytes: number) => void = () => {},
): Promise<Findings> {
  const search: Search = { ...nothing(), scratch, visitedFolders: new Set(), allowance: null, depth: 0 };
  for (const source of sources) {
    const name = nameOf(source);
    const foundSoFar = (): number => search.files.length + search.refused.length;
    const before = foundSoFar();
    await refusing(search, name, async () => {
      if (source.kind === "path") {
        return visitPath(search, source.path, { name, segments: split(resolve(source.path)), named: true });
      }
      const { fileName, bytes } =
        source.kind === "url" ? await download(source.url) : { fileName: name, bytes: source.bytes };
      const diskPath = await scratch.save(limited(bytes, onReceived));
      await visitPath(search, diskPath, { name, segments: split(fileName), named: true });
    });
    if (foundSoFar() === before) {
      const hint = /\.(csv|tsv|xlsx)$/i.test(name) ? LABELS_HINT : "";
      search.refused.push({ file: name, line: null, message: NOT_OURS + hint });
    }
  }
  return search;
}

export function nameOf(source: Source): string {
  if (source.kind === "url") return publicPartOf(source.url);
  return source.kind === "path" ? source.path : source.name;
}

const nothing = (): Findings => ({ files: [], screenshots: new Map(), passedOver: 0, refused: [] });
const split = (path: string): string[] => path.split(/[\\/]/).filter(Boolean);

/** Version control, editors and archivers keep stale copies of files under these names. */
const isHidden = (segment: string): boolean => /^(\.|__MACOSX$|node_modules$)/.test(segment);

async function refusing(search: Search, file: string, work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    const code = isAppError(error) ? error.code : (error as NodeJS.ErrnoException).code;
    if (!code) throw error;
    const reason = isAppError(error) ? error.message : `could not be read (${messageOf(error)})`;
    const message = code === "ENOENT" ? "does not exist" : reason;
    search.refused.push({ file, line: null, message, ...(code === "too_large" && { tooLarge: true }) });
  }
}

async function visitPath(search: Search, path: string, place: Place, hidden = false): Promise<void> {
  const stats = await stat(path).catch((error: unknown) => (place.named ? Promise.reject(error) : null));
  if (stats?.isDirectory()) {
    const folder = await realpath(path);
    if (search.visitedFolders.has(folder) && !place.named) return;
    if (!hidden) search.visitedFolders.add(folder);
    const entries = await readdir(path, { withFileTypes: true });
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const child = inside(place, [entry.name]);
      const skip = hidden || isHidden(entry.name);
      if (skip && !entry.isDirectory()) search.passedOver++;
      else await refusing(search, child.name, () => visitPath(search, join(path, entry.name), child, skip));
    }
  } else if (stats?.isFile()) {
    await visitFile(search, createReadStream(path), place, { path, size: stats.size });
  } else if (place.named) {
    // A pipe, which can be read only once.
    await visitPath(search, await search.scratch.save(createReadStream(path)), place);
  } else {
    search.passedOver++;
  }
}

async function visitFile(
  search: Search,
  source: Bytes,
  place: Place,
  disk?: { path: string; size: number },
): Promise<void> {
  const { head, bytes, close } = await peek(source, 1024);
  const onDisk = async (): Promise<string> => disk?.path ?? search.scratch.save(bytes);
  const fileName = place.segments.at(-1) ?? "";
  const archive = archiveKindOf(head);
  try {
    if (archive) {
      const allowance = search.allowance ?? new Allowance(disk?.size ?? 0);
      await visitArchive(search, { kind: archive, bytes, onDisk, allowance }, place);
    } else if (isScreenshot(fileName, head)) {
      const path = await onDisk();
      if ((await stat(path)).size > LIMITS.screenshotBytes) {
        throw new AppError(
          "too_large",
          `has a screenshot of more than ${formatLimit(LIMITS.screenshotBytes)}`,
        );
      }
      search.screenshots.set(place.segments.join("/"), path);
    } else if (isLabelFile(decodeStart(head))) {
      const diskPath = await onDisk();
      search.files.push({ ...place, shape: "labels", diskPath, size: (await stat(diskPath)).size });
    } else if (place.named || mayBeJson(fileName, head)) {
      await visitJson(search, await onDisk(), place);
    } else {
      search.passedOver++;
    }
  } finally {
    await close();
  }
}

async function visitJson(search: Search, diskPath: string, place: Place): Promise<void> {
  await refusing(search, place.name, async () => {
    const shape = await recognise(createReadStream(diskPath), place.named);
    if (shape) search.files.push({ ...place, shape, diskPath, size: (await stat(diskPath)).size });
    else search.passedOver++;
  });
}

interface Archive {
  kind: ArchiveKind;
  bytes: Bytes;
  onDisk: () => Promise<string>;
  allowance: Allowance;
}

async function visitArchive(
  outer: Search,
  { kind, bytes, onDisk, allowance }: Archive,
  place: Place,
): Promise<void> {
  if (outer.depth >= LIMITS.archiveDepth) {
    throw new AppError("too_large", `nests archives more than ${LIMITS.archiveDepth} deep`);
  }
  const search: Search = { ...outer, ...nothing(), allowance, depth: outer.depth + 1 };
  try {
    if (kind === "gzip") {
      const segments = place.segments.map((segment, at, all) =>
        at === all.length - 1 ? segment.replace(/\.gz$/i, "") : segment,
      );
      await visitFile(search, gunzip(bytes, allowance), { ...place, segments });
    } else {
      const entries = kind === "zip" ? zipEntries(await onDisk(), allowance) : tarEntries(bytes, allowance);
      for await (const entry of entries) {
        if (!entry.bytes || entry.segments.some(isHidden)) search.passedOver++;
        else await visitFile(search, entry.bytes, inside(place, entry.segments));
      }
    }
  } catch (error) {
    if (isAppError(error) || (error as NodeJS.ErrnoException).syscall) throw error;
    throw new AppError("invalid_input", `is a damaged archive (${messageOf(error)})`, { cause: error });
  }
  for (const file of search.files) outer.files.push(file);
  for (const problem of search.refused) outer.refused.push(problem);
  for (const [key, path] of search.screenshots) outer.screenshots.set(key, path);
  outer.passedOver += search.passedOver;
}
