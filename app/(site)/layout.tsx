import type { ReactNode } from "react";
import { ServerProvider } from "@/app/_lib/server-provider";
import { sessionContext } from "@/app/_lib/session";
import { Shell, type Viewer } from "@/components/shared/shell/shell";
import { hasAccess } from "@/lib/use-cases/shared/access";
import { signOutAction } from "./sign-in/actions";

type Known = Viewer & { userId?: string };

export default async function SiteLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  // With the database down, the page inside says so. The frame around it should still draw.
  const { userId, ...viewer } = await currentViewer().catch((): Known => ({ user: null, canRead: false }));
  return (
    <Shell viewer={viewer} signOut={signOutAction}>
      <ServerProvider userId={userId}>{children}</ServerProvider>
    </Shell>
  );
}

async function currentViewer(): Promise<Known> {
  const context = await sessionContext();
  const { actor } = context;
  const user = actor.kind === "user" ? { name: actor.name, role: actor.role } : null;
  return {
    user,
    userId: actor.kind === "user" ? actor.id : undefined,
    canRead: await hasAccess(context, "reader"),
  };
}

export const dynamic = "force-dynamic";
