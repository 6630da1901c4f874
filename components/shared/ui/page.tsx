import clsx from "clsx";
import { ChevronLeft } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { Link } from "./link";

interface HeadingProps {
  title: ReactNode;
  /** A sentence or two that says what this is, and explains its terms. */
  description?: ReactNode;
  actions?: ReactNode;
}

/** The top of a page. The shell spaces a page's top-level children evenly, so return them in a fragment. */
export function PageHeader({
  title,
  description,
  actions,
  back,
}: HeadingProps & { back?: { href: string; label: string } }): ReactNode {
  return (
    <header className="flex flex-wrap items-end justify-between gap-x-6 gap-y-3">
      <div className="min-w-0 flex-1 basis-80">
        {back && (
          <Link href={back.href} className="-ml-1 mb-1 inline-flex items-center text-muted hover:text-ink">
            <ChevronLeft aria-hidden className="size-4" />
            {back.label}
          </Link>
        )}
        <h1 className="font-semibold text-2xl tracking-tight">{title}</h1>
        {description && <div className="mt-1.5 max-w-3xl text-muted">{description}</div>}
      </div>
      {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
    </header>
  );
}

export function Section({
  title,
  description,
  actions,
  id,
  children,
}: HeadingProps & { id?: string; children: ReactNode }): ReactNode {
  return (
    <section id={id} className="flex min-w-0 scroll-mt-4 flex-col gap-3 pt-2">
      <div className="flex flex-wrap items-end justify-between gap-x-6 gap-y-2">
        <div className="min-w-0 flex-1 basis-64">
          <h2 className="font-semibold text-base">{title}</h2>
          {description && <div className="mt-0.5 max-w-3xl text-muted">{description}</div>}
        </div>
        {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
      </div>
      {children}
    </section>
  );
}

export function Card({ className, ...props }: ComponentProps<"div">): ReactNode {
  return <div className={clsx("min-w-0 rounded-lg border bg-surface p-4", className)} {...props} />;
}
