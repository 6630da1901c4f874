/** What a colour means. Whatever uses one also says it in words or with an icon. */
export type Tone = "neutral" | "accent" | "useful" | "leak" | "warn";

export const TONE_CLASSES: Record<Tone, string> = {
  neutral: "bg-sunken text-muted",
  accent: "bg-accent-soft text-accent",
  useful: "bg-useful-soft text-useful",
  leak: "bg-leak-soft text-leak",
  warn: "bg-warn-soft text-warn",
};
