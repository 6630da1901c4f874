import { cookies } from "next/headers";
import { publicUrl } from "@/app/_lib/public-url";
import type { Admission } from "@/lib/use-cases/campaigns/crowd/join";

// The cookie goes to one campaign's join page alone. So it lets nobody in anywhere else, and leaves a
// signed-in user's session as it is.

const PREFIX = "participant-";
const DAYS_KEPT = 90;

export async function keepKey({ id, pseudonym, key }: Admission): Promise<void> {
  (await cookies()).set(`${PREFIX}${id}-${pseudonym}`, key, {
    path: `/join/${id}`,
    httpOnly: true,
    // People arrive from the platform's site, and a strict cookie would not come with them.
    sameSite: "lax",
    secure: publicUrl()?.protocol === "https:",
    maxAge: DAYS_KEPT * 24 * 60 * 60,
  });
}

export async function heldKeys(): Promise<string[]> {
  return (await cookies()).getAll().flatMap(({ name, value }) => (name.startsWith(PREFIX) ? value : []));
}
