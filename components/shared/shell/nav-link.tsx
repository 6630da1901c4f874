"use client";

import clsx from "clsx";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { Link } from "../ui/link";

export function NavLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  const path = usePathname();
  const current = path === href || path.startsWith(`${href}/`);
  return (
    <Link
      href={href}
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
