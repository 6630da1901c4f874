import { X } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "../shared/ui/link";

export interface Chip {
  label: string;
  /** The same page without this filter. */
  without: string;
}

/** Filters that came with a link and have no field of their own. */
export function Chips({ chips }: { chips: Chip[] }): ReactNode {
  if (chips.length === 0) return null;
  return (
    <ul aria-label="More filters" className="flex flex-wrap gap-2">
      {chips.map(({ label, without }) => (
        <li
          key={label}
          className="flex min-w-0 items-center gap-1 rounded-md bg-accent-soft py-0.5 pl-2 text-xs"
        >
          <span className="wrap-anywhere">{label}</span>
          <Link href={without} aria-label={`Remove the filter ${label}`} className="p-1.5 text-accent">
            <X aria-hidden className="size-3.5" />
          </Link>
        </li>
      ))}
    </ul>
  );
}
