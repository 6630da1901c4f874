import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";

/** For the cells that name the rows, to stay in sight while the rest scrolls sideways. */
export const STAYS = "sticky left-0 z-1 bg-surface bg-clip-padding [tbody>tr:hover>&]:bg-canvas";

/** A framed table that scrolls sideways on a narrow screen. Fill it with plain rows; numeric cells take `className="num"`. */
export function Table({
  label,
  className,
  ...props
}: ComponentProps<"table"> & { label: string }): ReactNode {
  return (
    <section
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard
      tabIndex={0}
      className="relative min-w-0 overflow-x-auto rounded-lg border bg-surface"
    >
      <table aria-label={label} className={clsx("data-table", className)} {...props} />
    </section>
  );
}
