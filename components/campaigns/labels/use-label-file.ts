import { useEffect, useState } from "react";
import type { PickedFile } from "@/components/imports/picked-files";
import { href } from "@/components/shared/links";
import type { ActionResult } from "@/components/shared/ui/action";
import { useServer } from "@/components/shared/ui/use-server";
import type { Mapping } from "@/lib/core/campaigns/labels/reading";
import { plural } from "@/lib/core/shared/format";
import { formatLimit, LIMITS } from "@/lib/formats/shared/limits";

/** The parameters beside the mapping. */
export type Settings = Record<string, string | string[] | number | boolean | undefined>;

interface Request {
  name: string;
  body: Blob;
  mapping: Mapping;
  settings: Settings;
}

export interface LabelFile<Result> {
  /** Null until a file is picked. */
  request: Request | null;
  /** The latest reply about this file. It stays while the next is under way. */
  result: Result | null;
  error: string | null;
  pending: boolean;
  pick(files: Promise<PickedFile[]>): void;
  setMapping(mapping: Mapping): void;
  set(settings: Settings): void;
  clear(): void;
  /** Sends the same file and parameters to another route. */
  send<Other>(route: string): Promise<ActionResult<Other>>;
}

/** A label file that stays in the browser. `route` is asked about it again whenever a parameter changes. */
export function useLabelFile<Result>(route: string): LabelFile<Result> {
  const server = useServer();
  const [request, setRequest] = useState<Request | null>(null);
  const [reply, setReply] = useState<{ to: Request; result: Result | null; error: string | null } | null>(
    null,
  );
  const [refusal, setRefusal] = useState<string | null>(null);

  useEffect(() => {
    if (!request) return;
    let isCurrent = true;
    const answer = (result: Result | null, error: string | null): void => {
      if (isCurrent) setReply({ to: request, result, error });
    };
    server.postFile<Result>(urlOf(route, request), request.body).then(
      (outcome) => (outcome.ok ? answer(outcome.result, null) : answer(null, outcome.error.message)),
      () => answer(null, "The server did not answer. Pick the file again."),
    );
    return () => {
      isCurrent = false;
    };
  }, [server, route, request]);

  const own = request && reply?.to.body === request.body ? reply : null;
  return {
    request,
    result: own?.result ?? null,
    error: refusal ?? own?.error ?? null,
    pending: request !== null && reply?.to !== request,
    pick(files) {
      setRefusal(null);
      files.then(uploadOf).then(
        (upload) => {
          if (typeof upload === "string") setRefusal(upload);
          else setRequest({ ...upload, mapping: {}, settings: {} });
        },
        () => setRefusal("The browser could not read the file. Pick it again."),
      );
    },
    setMapping: (mapping) => setRequest((now) => now && { ...now, mapping }),
    set: (settings) => setRequest((now) => now && { ...now, settings: { ...now.settings, ...settings } }),
    clear: () => setRequest(null),
    send: (other) => server.postFile(request ? urlOf(other, request) : other, request?.body),
  };
}

function urlOf(route: string, { name, mapping, settings }: Request): string {
  return href(route, { name, ...mapping, ...settings });
}

/** One file as it is, or a zip of several, copied so that what is stored is what was shown. Otherwise, why not. */
async function uploadOf(picked: PickedFile[]): Promise<{ name: string; body: Blob } | string> {
  const [only] = picked;
  if (!only) return "No file was picked.";
  if (picked.reduce((sum, { file }) => sum + file.size, 0) > LIMITS.labelFileBytes)
    return `Label files can have up to ${formatLimit(LIMITS.labelFileBytes)}.`;
  if (picked.length === 1)
    return { name: only.path.slice(-200), body: new Blob([await only.file.arrayBuffer()]) };
  if (new Set(picked.map(({ path }) => path)).size < picked.length)
    return "Two files have the same name. Name each after its annotator, or pick their folder.";
  const { zipSync } = await import("fflate");
  const entries = await Promise.all(
    picked.map(async ({ path, file }) => [path, new Uint8Array(await file.arrayBuffer())] as const),
  );
  const zip = zipSync(Object.fromEntries(entries), { level: 0 }) as Uint8Array<ArrayBuffer>;
  return { name: plural(picked.length, "file"), body: new Blob([zip]) };
}
