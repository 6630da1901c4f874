import type { ReactNode } from "react";
import type { FunnelNode } from "@/lib/core/generations/funnel";
import type { Fate } from "@/lib/core/generations/tree";
import { Badge, type Tone } from "../shared/ui/badge";

const FATES: Record<Fate, [name: string, tone: Tone]> = {
  seed: ["Seed", "neutral"],
  kept: ["Kept", "accent"],
  weak: ["Low reward", "neutral"],
  familiar: ["Not novel", "neutral"],
  dropped: ["Dropped", "warn"],
};

export function FateBadge({ node: { fate, duplicate } }: { node: FunnelNode }): ReactNode {
  const [name, tone] = duplicate ? (["Duplicate", "neutral"] as const) : FATES[fate];
  return (
    <Badge tone={tone} className="whitespace-nowrap">
      {name}
    </Badge>
  );
}
