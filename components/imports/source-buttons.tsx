"use client";

import type { ReactNode } from "react";
import { NAMED_SOURCES, SOURCE_NAMES } from "@/lib/core/imports/named-sources";
import { Button } from "../shared/ui/button";
import { IMPORTS_ROUTE, useImport } from "./use-import";

/** The public benchmarks, side by side where there is room. Without `mayImport` they have no buttons. */
export function SourceButtons({ mayImport = true }: { mayImport?: boolean }): ReactNode {
  const { busy, start, status } = useImport();
  return (
    <div className="@container space-y-3">
      <ul aria-label="Public benchmarks" className="grid @2xl:grid-cols-3 gap-2 @2xl:gap-3">
        {SOURCE_NAMES.map((name) => {
          const { title, holds, size, licence, credit, homepage } = NAMED_SOURCES[name];
          return (
            <li
              key={name}
              className="grid min-w-0 @sm:@max-2xl:grid-cols-[9.75rem_minmax(0,1fr)] content-start items-center @2xl:justify-items-start gap-x-3 @2xl:gap-y-1.5 rounded-lg border bg-surface p-3 @sm:@max-2xl:*:first:row-span-2"
            >
              {mayImport ? (
                <Button
                  className="@max-sm:mb-2 px-2!"
                  disabled={busy}
                  onClick={() => start(async () => [`${IMPORTS_ROUTE}/sources/${name}`, {}])}
                >
                  Fetch {title}
                </Button>
              ) : (
                <p className="font-semibold">{title}</p>
              )}
              <p className="text-sm leading-snug">{holds}</p>
              <p className="text-muted text-xs">
                <a className="link" href={homepage} rel="noreferrer">
                  {credit}
                </a>{" "}
                · {licence} · {size}
              </p>
            </li>
          );
        })}
      </ul>
      {status}
    </div>
  );
}
