import { hash } from "node:crypto";
import { canonicalJson } from "./json";

/** 128 bits of the SHA-256 of a JSON value, whatever its key order. Stored, so it must never change. */
export function hashOf(value: unknown): string {
  return hash("sha256", canonicalJson(value)).slice(0, 32);
}
