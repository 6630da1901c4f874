"use client";

import clsx from "clsx";
import { usePathname, useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { frozenPool } from "@/lib/core/snapshots/snapshot";
import { href as withQuery } from "../links";
import { Link } from "../ui/link";

/** From a snapshot, the menu opens these pages on the same snapshot. */
const SHOW_SNAPSHOTS = ["/", "/analysis", "/compare", "/runs", "/scenarios"];

export function NavLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  const path = usePathname();
  const search = useSearchParams();
  const pool = SHOW_SNAPSHOTS.includes(href) ? frozenPool(Object.fromEntries(search)) : undefined;
  const current = path === href || path.startsWith(`${href}/`);
  return (
    <Link
      href={withQuery(href, { pool })}
      aria-current={current ? "page" : undefined}
      className={clsx(
        "flex min-w-0 items-center gap-2.5 rounded-md px-2.5 py-1.5 lg:py-1 [&>svg]:size-4 [&>svg]:shrink-0",
        current ? "bg-sunken font-medium" : "text-muted hover:text-ink",
      )}
    >
      {children}
    </Link>
  );
}
