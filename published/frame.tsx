import type { ReactNode } from "react";
import { ThemeSwitch } from "@/components/shared/shell/theme-switch";
import { Tabs } from "@/components/shared/ui/tabs";
import { frozenOn } from "@/lib/core/snapshots/snapshot";
import type { Front } from "@/lib/use-cases/snapshots/publish/parts";
import { useAddress } from "./address";

/** What stands around every page: the snapshot's name, the menu, and the credits. */
export function Frame({ front, children }: { front: Front; children: ReactNode }): ReactNode {
  const { snapshot, analyses, agreement, credits } = front;
  const section = useAddress().path.split("/")[1]?.replace("agents", "");
  const links = [
    ["/", "Leaderboard"],
    ...(analyses[0] ? [[`/analysis/${analyses[0].name}`, "Analysis"] as const] : []),
    ["/scenarios", "Scenarios"],
    ["/runs", "Runs"],
    ...(agreement.length > 0 ? [["/agreement", "Agreement"] as const] : []),
    ["/about", "About the data"],
  ] as const;
  const sources = credits.flatMap(({ source, homepage, licence }) =>
    homepage ? `${source}, ${licence ?? "no licence stated"}` : [],
  );
  return (
    <div className="mx-auto flex min-h-dvh max-w-[82rem] flex-col gap-5 px-4 py-4 lg:px-8">
      <header className="print:hidden">
        <div className="flex items-center justify-between gap-4">
          <p className="wrap-anywhere font-semibold text-base tracking-tight">{snapshot.name}</p>
          <ThemeSwitch />
        </div>
        <Tabs
          label="Main"
          tabs={links.map(([href, label]) => ({ href, label, current: href.split("/")[1] === section }))}
        />
      </header>
      <main tabIndex={-1} className="flex min-w-0 flex-1 flex-col gap-5 outline-none">
        {children}
      </main>
      <footer className="wrap-anywhere mt-8 border-t pt-3 text-muted text-xs">
        Frozen on {frozenOn(snapshot)}, with the content hash {snapshot.hash}. Made with Leakboard.
        {sources.length > 0 && ` Data from ${sources.join("; ")}.`}
      </footer>
    </div>
  );
}
