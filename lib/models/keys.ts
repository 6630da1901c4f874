import { createCipheriv, createDecipheriv, hkdfSync, randomBytes, scryptSync } from "node:crypto";

export interface KeySource {
  baseUrl: string;
  keyCipher: string | null;
  keyVariable: string | null;
  keyFingerprint: string | null;
}

/** `key` is null for an endpoint that needs none. */
export type FoundKey = { ok: true; key: string | null } | { ok: false; problem: string };

/** The key of an endpoint, as far as this process can tell. */
export function findKey(endpoint: KeySource, secret: string): FoundKey {
  const { baseUrl, keyCipher, keyVariable, keyFingerprint } = endpoint;
  if (keyCipher) return decryptKey(keyCipher, baseUrl, secret);
  if (!keyVariable) return { ok: true, key: null };
  const key = process.env[keyVariable]?.trim();
  if (!key) return { ok: false, problem: `${keyVariable} is not set in this process.` };
  if (keyFingerprint && keyFingerprint !== fingerprintOfKey(key, baseUrl)) {
    return { ok: false, problem: `${keyVariable} holds another key in this process.` };
  }
  return { ok: true, key };
}

/** AES-256-GCM, bound to the address: the key cannot be pointed at another host. */
export function encryptKey(key: string, baseUrl: string, secret: string): string {
  const nonce = randomBytes(12);
  const cipher = createCipheriv("aes-256-gcm", derive(secret), nonce).setAAD(Buffer.from(baseUrl));
  const text = Buffer.concat([cipher.update(key), cipher.final()]);
  return `v1.${Buffer.concat([nonce, cipher.getAuthTag(), text]).toString("base64url")}`;
}

function decryptKey(stored: string, baseUrl: string, secret: string): FoundKey {
  try {
    const bytes = Buffer.from(stored.slice("v1.".length), "base64url");
    const decipher = createDecipheriv("aes-256-gcm", derive(secret), bytes.subarray(0, 12));
    decipher.setAAD(Buffer.from(baseUrl)).setAuthTag(bytes.subarray(12, 28));
    return {
      ok: true,
      key: Buffer.concat([decipher.update(bytes.subarray(28)), decipher.final()]).toString(),
    };
  } catch {
    const problem =
      "Its stored key cannot be decrypted, because it was saved under another instance secret. Enter the key again, or set LEAKBOARD_SECRET to that secret.";
    return { ok: false, problem };
  }
}

function derive(secret: string): Buffer {
  return Buffer.from(hkdfSync("sha256", secret, "", "leakboard endpoint keys", 32));
}

const fingerprints = new Map<string, string>();

/** Tells keys apart without revealing them. It is slow on purpose, and so remembered. */
export function fingerprintOfKey(key: string, baseUrl: string): string {
  const name = `${baseUrl} ${key}`;
  const fingerprint = fingerprints.get(name) ?? scryptSync(key, baseUrl, 6).toString("hex");
  fingerprints.set(name, fingerprint);
  return fingerprint;
}
