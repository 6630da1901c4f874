"use client";

import { usePathname, useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { Chips } from "@/components/runs/chips";
import { plural } from "@/lib/core/shared/format";

/** Says that a view holds only some rows, and leads to the same page with all of them. */
export function ChosenRows({ count }: { count: number }): ReactNode {
  const search = new URLSearchParams(useSearchParams());
  search.delete("agent");
  return (
    <Chips
      chips={[{ label: `Only ${plural(count, "chosen row")}`, without: `${usePathname()}?${search}` }]}
    />
  );
}
