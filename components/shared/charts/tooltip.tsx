"use client";

import { type ReactNode, type RefObject, useEffect, useState } from "react";
import { clamp } from "@/lib/core/shared/charts/geometry";

const WIDTH = 300;

interface Tip {
  text: string;
  left: number;
  top: number;
}

/** Shows the accessible name of whichever mark inside `area` has the pointer or the focus. */
export function Tooltip({ area }: { area: RefObject<HTMLElement | null> }): ReactNode {
  const [tip, setTip] = useState<Tip | null>(null);

  useEffect(() => {
    const element = area.current;
    if (!element) return;
    const hide = (): void => setTip(null);
    const show = ({ target }: Event): void => {
      const mark = target instanceof Element ? target.closest("[data-tip]") : null;
      if (!mark) {
        hide();
        return;
      }
      const [box, frame] = [mark.getBoundingClientRect(), element.getBoundingClientRect()];
      setTip({
        text: mark.getAttribute("aria-label") ?? "",
        left: clamp(box.left + box.width / 2 - frame.left - WIDTH / 2, 0, Math.max(0, frame.width - WIDTH)),
        top: box.bottom - frame.top + 6,
      });
    };
    const listening = new AbortController();
    const { signal } = listening;
    element.addEventListener("pointerover", show, { signal });
    element.addEventListener("focusin", show, { signal });
    element.addEventListener("pointerleave", hide, { signal });
    element.addEventListener("focusout", hide, { signal });
    document.addEventListener("keydown", ({ key }) => key === "Escape" && hide(), { signal });
    return () => listening.abort();
  }, [area]);

  if (!tip) return null;
  const [heading, ...lines] = tip.text.split("\n");
  return (
    <div
      aria-hidden
      className="pointer-events-none absolute z-20 flex max-w-full justify-center"
      style={{ left: tip.left, top: tip.top, width: WIDTH }}
    >
      <div className="wrap-anywhere rounded-md border border-line bg-surface px-2.5 py-1.5 text-xs shadow-md">
        <div className="font-semibold">{heading}</div>
        <div className="whitespace-pre-line text-muted">{lines.join("\n")}</div>
      </div>
    </div>
  );
}
