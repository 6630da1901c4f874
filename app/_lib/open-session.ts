import { AppError } from "@/lib/core/shared/errors";
import { type SignInRefused, signIn } from "./auth";

/** Checks a password and sets the session cookie. Redirecting is left to the caller, with a relative path. */
export async function openSession(name: unknown, password: unknown): Promise<void> {
  try {
    await signIn("credentials", { name: name ?? "", password: password ?? "", redirect: false });
  } catch (error) {
    const reason = (error as Partial<SignInRefused>).reason;
    throw reason ? new AppError("unauthenticated", reason) : error;
  }
}

/** `next` if it is a path on this site, so that a crafted link cannot lead elsewhere after signing in. */
export function localPath(next: unknown): string | null {
  return typeof next === "string" && /^\/(?![/\\])[^\s\\]*$/.test(next) ? next : null;
}
