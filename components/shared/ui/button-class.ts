import clsx from "clsx";

const VARIANTS = {
  primary: "border-ink bg-ink text-canvas hover:opacity-85",
  secondary: "border-line bg-surface text-ink shadow-xs hover:bg-sunken",
  quiet: "border-transparent text-muted hover:bg-sunken hover:text-ink",
  danger: "border-leak/40 bg-surface text-leak hover:bg-leak-soft",
};

const SIZES = { normal: "min-h-9 px-3.5 text-sm", small: "min-h-7 px-2.5 text-xs", icon: "size-7" };

export interface ButtonStyle {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
}

/** For an element that is neither a `Button` nor a `ButtonLink`, such as a plain `<a download>`. */
export function buttonClass({ variant = "secondary", size = "normal" }: ButtonStyle = {}): string {
  return clsx(
    "inline-flex shrink-0 items-center justify-center gap-1.5 rounded-md border font-medium transition-colors disabled:opacity-50 [&>svg]:size-4",
    VARIANTS[variant],
    SIZES[size],
  );
}
