"use client";

import clsx from "clsx";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { Link } from "./link";

export interface Tab {
  href: string;
  label: string;
  /** For tabs that differ by query. Left out, the tab with the longest matching path is current. */
  current?: boolean;
}

/** Of several paths, the longest one that the address lies under. */
export function closestPath(paths: string[], address: string): string | undefined {
  return paths
    .filter((path) => address === path || address.startsWith(`${path}/`))
    .sort((a, b) => b.length - a.length)[0];
}

/** Links to the parts of one section. */
export function Tabs({ label, tabs }: { label: string; tabs: Tab[] }): ReactNode {
  const pathOf = (tab: Tab): string => tab.href.replace(/\?.*/, "");
  const closest = closestPath(tabs.map(pathOf), usePathname());
  return (
    <nav aria-label={label} className="flex flex-wrap gap-x-5 border-b">
      {tabs.map((tab) => {
        const current = tab.current ?? pathOf(tab) === closest;
        return (
          <Link
            key={tab.href}
            href={tab.href}
            scroll={false}
            aria-current={current ? "page" : undefined}
            className={clsx(
              "-mb-px border-b-2 py-2 font-medium",
              current ? "border-ink" : "border-transparent text-muted hover:text-ink",
            )}
          >
            {tab.label}
          </Link>
        );
      })}
    </nav>
  );
}
