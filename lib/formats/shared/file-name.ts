import { hashOf } from "@/lib/core/shared/hash";

const MAX_BYTES = 200;
const RESERVED = /^(con|prn|aux|nul|com\d|lpt\d|node_modules|__MACOSX)(\.|$)/i;

/** A name that every file system takes and import does not pass over. One that had to change gets a hash, to stay unique. */
export function safeFileName(name: string): string {
  const plain = name.replace(/[\p{C}<>:"/\\|?*]|^[. ]|[. ]$/gu, "_");
  if (plain === name && Buffer.byteLength(name) <= MAX_BYTES && !RESERVED.test(name)) return name;
  const start = [...plain.replaceAll(".", "_")].slice(0, MAX_BYTES / 5).join("");
  return `${start}-${hashOf(name).slice(0, 8)}`;
}
