"use client";

import { ChevronLeft, ChevronRight, List } from "lucide-react";
import { useLinkStatus } from "next/link";
import { type ReactNode, useRef } from "react";
import { formatCount } from "@/lib/core/shared/format";
import type { PlaceInList } from "@/lib/use-cases/runs/place-in-list";
import { href, listedRunHref } from "../shared/links";
import { Button, ButtonLink } from "../shared/ui/button";
import { KeyHint } from "../shared/ui/code";
import { useControlKeys } from "../shared/ui/use-control-keys";

const FIRST_PAGE = 50;

interface Props {
  runId: number;
  place: PlaceInList;
  /** The list's filters. */
  filters: object;
}

/** Goes from one run of a filtered list to the next, without going back to the list. */
export function RunStepper({ runId, place: { previous, next, position, total }, filters }: Props): ReactNode {
  const area = useRef<HTMLElement>(null);
  useControlKeys(area, "jku");
  // Further down, the list opens at this run.
  const opensAtTop = position === null ? previous === null || next === null : position <= FIRST_PAGE;

  function step(id: number | null, key: string, label: ReactNode): ReactNode {
    const children = (
      <>
        {label} <KeyHint>{key.toUpperCase()}</KeyHint>
      </>
    );
    return id === null ? (
      <Button size="small" disabled>
        {children}
      </Button>
    ) : (
      <ButtonLink size="small" href={listedRunHref(id, filters)} aria-keyshortcuts={key}>
        {children}
        <Leaving />
      </ButtonLink>
    );
  }
  return (
    <nav ref={area} aria-label="The list of runs" className="flex flex-wrap items-center gap-2 print:hidden">
      <ButtonLink
        size="small"
        variant="quiet"
        className="-ml-2.5"
        href={href("/runs", { ...filters, cursor: opensAtTop ? undefined : runId + 1 })}
        aria-keyshortcuts="u"
      >
        <List aria-hidden /> Back to the list <KeyHint>U</KeyHint>
      </ButtonLink>
      <p className="ml-auto text-muted tabular-nums">
        {total !== null &&
          (position === null ? "Not in the list now" : `${formatCount(position)} of ${formatCount(total)}`)}
      </p>
      <div className="flex gap-2">
        {step(
          previous,
          "k",
          <>
            <ChevronLeft aria-hidden /> Previous run
          </>,
        )}
        {step(
          next,
          "j",
          <>
            Next run <ChevronRight aria-hidden />
          </>,
        )}
      </div>
    </nav>
  );
}

/** While the next run is on its way, a key that is meant for it must not tag this one. */
function Leaving(): ReactNode {
  return useLinkStatus().pending && <span hidden data-leaving />;
}
