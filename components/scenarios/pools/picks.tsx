"use client";

import { createContext, type ReactNode, use, useEffect, useState } from "react";
import type { Memory } from "@/components/shared/ui/action";

export interface Picked {
  id: string;
  version: number;
}

interface Picks {
  /** Null on a list without ticks, and until the page has come alive. */
  picked: Picked[] | null;
  setPicked(picked: Picked[]): void;
}

const KEY = "picked scenarios";

const PicksContext = createContext<Picks>({ picked: null, setPicked() {} });

export const usePicks = (): Picks => use(PicksContext);

/** The scenarios that are ticked. The browser keeps them through other filters, pages and visits. */
export function PicksProvider({ memory, children }: { memory: Memory; children: ReactNode }): ReactNode {
  const [picked, show] = useState<Picked[] | null>(null);
  useEffect(() => show(memory.recall<Picked[]>(KEY) ?? []), [memory]);
  function setPicked(next: Picked[]): void {
    show(next);
    memory.remember(KEY, next.length > 0 ? next : null);
  }
  return <PicksContext value={{ picked, setPicked }}>{children}</PicksContext>;
}

export function PickBox({ id, version }: Picked): ReactNode {
  const { picked, setPicked } = usePicks();
  const others = picked?.filter((one) => one.id !== id) ?? [];
  return (
    <label className="-m-1 flex shrink-0 p-1">
      <input
        type="checkbox"
        aria-label={`Tick ${id}`}
        className="mt-0.5 size-4"
        disabled={!picked}
        checked={picked?.some((one) => one.id === id && one.version === version) ?? false}
        onChange={({ target }) => setPicked(target.checked ? [...others, { id, version }] : others)}
      />
    </label>
  );
}
