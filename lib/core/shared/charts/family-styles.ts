const SHAPES = [
  "circle",
  "square",
  "triangle",
  "diamond",
  "wedge",
  "cross",
  "pentagon",
  "star",
  "saltire",
  "arrow",
] as const;
export type Shape = (typeof SHAPES)[number];

export interface FamilyStyle {
  color: string;
  shape: Shape;
}

/** Mid-tones that show on light and dark alike. Teal and vermilion are left out: they mean utility and leaks. */
const COLORS = [
  "#c0830f",
  "#3b7dd8",
  "#9468d6",
  "#5a9a32",
  "#d15b9b",
  "#78838f",
  "#2b96bd",
  "#a36f45",
  "#6a70e0",
  "#918f26",
  "#b867c9",
];

/** These keep their look from chart to chart. */
const FIXED_FAMILIES = [
  "claude",
  "gpt",
  "gemini",
  "qwen",
  "deepseek",
  "grok",
  "kimi",
  "minimax",
  "gemma",
  "glm",
];

/**
 * A colour and a marker shape for each family of a chart, so that families differ in greyscale too.
 * The two lists have coprime lengths, which gives 110 families a pair of their own.
 */
export function familyStyles(families: readonly string[]): (family: string) => FamilyStyle {
  const slots = new Map<string, number>();
  const distinct = [...new Set(families)].sort();
  const take = (family: string, wanted: number): void => {
    const taken = new Set(slots.values());
    let slot = wanted;
    while (taken.has(slot)) slot++;
    slots.set(family, slot);
  };
  for (const family of distinct) {
    const fixed = FIXED_FAMILIES.indexOf(family.toLowerCase());
    if (fixed >= 0) take(family, fixed);
  }
  for (const family of distinct) if (!slots.has(family)) take(family, 1);

  return (family) => {
    const slot = slots.get(family) ?? 0;
    return { color: COLORS[slot % COLORS.length] as string, shape: SHAPES[slot % SHAPES.length] as Shape };
  };
}
