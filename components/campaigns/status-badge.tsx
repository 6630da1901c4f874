import type { ReactNode } from "react";
import type { CampaignStatus } from "@/lib/core/campaigns/campaign";
import { Badge } from "../shared/ui/badge";

const LOOKS = {
  open: { tone: "accent", name: "Open" },
  paused: { tone: "warn", name: "Paused" },
  closed: { tone: "neutral", name: "Closed" },
} as const;

export function CampaignStatusBadge({ status }: { status: CampaignStatus }): ReactNode {
  return <Badge tone={LOOKS[status].tone}>{LOOKS[status].name}</Badge>;
}
