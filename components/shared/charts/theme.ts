export const INK = "var(--color-ink)";
export const MUTED = "var(--color-muted)";
export const LINE = "var(--color-line)";
export const SURFACE = "var(--color-surface)";
export const USEFUL = "var(--color-useful)";
export const ACCENT = "var(--color-accent)";
export const LEAK = "var(--color-leak)";

/** What a mark stands for, which decides its hue. */
export type Hue = "useful" | "leak" | "warn" | "neutral";
export const HUES: Record<Hue, string> = {
  useful: USEFUL,
  leak: LEAK,
  warn: "var(--color-warn)",
  neutral: MUTED,
};

/**
 * For a tint that text is set on. The dark theme's hues are light, so there it is thinned to keep the text readable.
 * The element's `color` is the hue. A download has no classes, and keeps the plain fill.
 */
export const UNDER_TEXT = "fill-[light-dark(currentColor,color-mix(in_srgb,currentColor_72%,transparent))]";

export interface Fill {
  fill: string;
  fillOpacity: number;
}

/** Fills for areas. Those that share a chart are a clear step apart in darkness, so they differ in greyscale too. */
export const TONES = {
  faint: { fill: MUTED, fillOpacity: 0.11 },
  useful: { fill: USEFUL, fillOpacity: 0.38, color: USEFUL, className: UNDER_TEXT },
  slightLeak: { fill: LEAK, fillOpacity: 0.28 },
  partLeak: { fill: LEAK, fillOpacity: 0.62, color: LEAK, className: UNDER_TEXT },
  leak: { fill: LEAK, fillOpacity: 1 },
  slightUseful: { fill: USEFUL, fillOpacity: 0.2 },
} as const;
export type Tone = keyof typeof TONES;

/** The fill of one of `count` parts that mean neither use nor leak: steps of one hue, light enough for text. */
export function shadeOf(index: number, count: number): Fill {
  return { fill: ACCENT, fillOpacity: Number((0.08 + (0.45 * index) / Math.max(1, count - 1)).toFixed(3)) };
}

/** Below this width, charts stack what they would otherwise put side by side. */
export const NARROW = 420;
