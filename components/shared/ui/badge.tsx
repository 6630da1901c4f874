import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";

/** What a colour means. Whatever uses one also says it in words or with an icon. */
export type Tone = "neutral" | "accent" | "useful" | "leak" | "warn";

export const TONE_CLASSES: Record<Tone, string> = {
  neutral: "bg-sunken text-muted",
  accent: "bg-accent-soft text-accent",
  useful: "bg-useful-soft text-useful",
  leak: "bg-leak-soft text-leak",
  warn: "bg-warn-soft text-warn",
};

export function Badge({
  tone = "neutral",
  className,
  ...props
}: ComponentProps<"span"> & { tone?: Tone }): ReactNode {
  const shape =
    "inline-flex max-w-full items-center gap-1 rounded px-1.5 py-0.5 font-medium text-xs [&>svg]:size-3 [&>svg]:shrink-0";
  return <span className={clsx(shape, TONE_CLASSES[tone], className)} {...props} />;
}
