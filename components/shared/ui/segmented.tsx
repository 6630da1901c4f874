import clsx from "clsx";
import type { ReactNode } from "react";
import { Link } from "./link";

/** A small switch between views of the same thing, each with its own URL. */
export function Segmented({
  label,
  options,
}: {
  label: string;
  options: { href: string; label: string; current: boolean }[];
}): ReactNode {
  return (
    <nav aria-label={label} className="inline-flex w-fit flex-wrap gap-0.5 rounded-md bg-sunken p-0.5">
      {options.map((option) => (
        <Link
          key={option.label}
          href={option.href}
          scroll={false}
          aria-current={option.current || undefined}
          className={clsx(
            "rounded px-2.5 py-1 font-medium text-xs",
            option.current ? "bg-surface shadow-xs" : "text-muted hover:text-ink",
          )}
        >
          {option.label}
        </Link>
      ))}
    </nav>
  );
}
