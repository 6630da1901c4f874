import { LRUCache } from "lru-cache";
import { headers } from "next/headers";
import NextAuth, { CredentialsSignin, type NextAuthConfig } from "next-auth";
import Credentials from "next-auth/providers/credentials";
import { isAppError } from "@/lib/core/shared/errors";
import { endSession, type SessionKey } from "@/lib/use-cases/accounts/identify";
import { signInWithOidc } from "@/lib/use-cases/accounts/sign-in-with-oidc";
import { signInWithPassword } from "@/lib/use-cases/accounts/sign-in-with-password";
import { asUnchecked } from "@/lib/use-cases/shared/define-use-case";
import { anonymousContext, contextOf } from "./context";
import { OIDC_PROVIDER, oidcProviders, takePendingInvitation } from "./oidc";

declare module "next-auth" {
  interface User {
    sessionKey?: SessionKey;
  }
  interface Session {
    sessionKey?: SessionKey;
  }
}

/** Carries our own message through next-auth, which hides every other kind of error. */
export class SignInRefused extends CredentialsSignin {
  constructor(readonly reason: string) {
    super();
  }
}

const password = Credentials({
  async authorize({ name, password }, request) {
    // The last hop is the one that our own server, or the reverse proxy in front of it, has added.
    const address = request.headers.get("x-forwarded-for")?.split(",").at(-1)?.trim() ?? "";
    try {
      return {
        sessionKey: await signInWithPassword(anonymousContext(), asUnchecked({ name, password, address })),
      };
    } catch (error) {
      throw isAppError(error) ? new SignInRefused(error.message) : error;
    }
  },
});

function configuration(): NextAuthConfig {
  return {
    secret: process.env.LEAKBOARD_SECRET,
    trustHost: true,
    session: { strategy: "jwt" },
    pages: { signIn: "/sign-in", error: "/sign-in" },
    providers: [password, ...oidcProviders()],
    logger: {
      // A wrong password and a stale cookie are everyday events.
      error(error) {
        const everyday =
          error instanceof CredentialsSignin || ("type" in error && error.type === "JWTSessionError");
        if (!everyday) console.error("Sign-in failed:", error.cause ?? error.message);
      },
    },
    events: {
      // Deleting the cookie is not enough, since someone may have kept a copy.
      async signOut(ended) {
        if ("token" in ended && ended.token)
          await endSession(contextOf({ kind: "system" }), ended.token.sessionKey as SessionKey);
      },
    },
    callbacks: {
      async signIn({ user, account, profile }) {
        if (account?.provider !== OIDC_PROVIDER) return true;
        const identity = `${profile?.iss} ${profile?.sub}`;
        const invitation = await takePendingInvitation();
        try {
          // The provider has vouched for this identity, which no visitor can do for themselves.
          user.sessionKey = await signInWithOidc(contextOf({ kind: "system" }), { identity, invitation });
          return true;
        } catch (error) {
          if (!isAppError(error)) throw error;
          return `/sign-in?error=${error.code}`;
        }
      },
      jwt: ({ token, user }) =>
        user ? { sessionKey: { ...user.sessionKey, id: crypto.randomUUID() } } : token,
      session: ({ session, token }) => ({
        expires: session.expires,
        sessionKey: token.sessionKey as SessionKey,
      }),
    },
  };
}

const nextAuth = NextAuth(configuration);

export const { handlers, signIn, signOut } = nextAuth;

const remembered = new LRUCache<string, SessionKey>({ max: 1000, ttl: 60_000 });

/**
 * What the session cookie holds. next-auth decrypts it and encrypts a new one on every call, which is slow, so the
 * result is kept for a minute. Whether the key is still good is for the database to say, on every request.
 */
export async function readSession(): Promise<SessionKey | null> {
  const sent = await headers();
  // The protocol decides which cookie next-auth reads.
  const cookies = `${sent.get("x-forwarded-proto")}\n${sent.get("cookie")}`;
  const known = remembered.get(cookies);
  if (known) return known;

  const sessionKey = (await nextAuth.auth())?.sessionKey;
  if (!sessionKey) return null;
  remembered.set(cookies, sessionKey);
  return sessionKey;
}
