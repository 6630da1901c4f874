import { LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";

/** The fallback of a Suspense boundary around something slow. */
export function Loading({ children = "Loading…" }: { children?: ReactNode }): ReactNode {
  return (
    <p
      role="status"
      className="flex items-center justify-center gap-2 rounded-lg border border-dashed px-6 py-10 text-muted"
    >
      <LoaderCircle aria-hidden className="size-4 motion-safe:animate-spin" />
      {children}
    </p>
  );
}
