import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";
import { TONE_CLASSES, type Tone } from "./tone";

export function Badge({
  tone = "neutral",
  className,
  ...props
}: ComponentProps<"span"> & { tone?: Tone }): ReactNode {
  const shape =
    "inline-flex max-w-full items-center gap-1 rounded px-1.5 py-0.5 font-medium text-xs [&>svg]:size-3 [&>svg]:shrink-0";
  return <span className={clsx(shape, TONE_CLASSES[tone], className)} {...props} />;
}
