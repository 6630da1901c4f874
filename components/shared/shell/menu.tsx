"use client";

import clsx from "clsx";
import { Menu as MenuIcon, X } from "lucide-react";
import { usePathname } from "next/navigation";
import { type ReactNode, useState } from "react";
import { Button } from "../ui/button";

/** Always open on a wide screen. On a narrow one it sits behind a button, and closes on leaving the page. */
export function Menu({ children }: { children: ReactNode }): ReactNode {
  const path = usePathname();
  const [openAt, setOpenAt] = useState<string | null>(null);
  if (openAt !== null && openAt !== path) setOpenAt(null);
  const open = openAt === path;
  return (
    <>
      <Button
        variant="quiet"
        className="lg:hidden"
        aria-expanded={open}
        onClick={() => setOpenAt(open ? null : path)}
      >
        {open ? <X aria-hidden /> : <MenuIcon aria-hidden />}
        Menu
      </Button>
      <div className={clsx("w-full flex-col gap-4 pt-3 lg:flex lg:flex-1", open ? "flex" : "hidden")}>
        {children}
      </div>
    </>
  );
}
