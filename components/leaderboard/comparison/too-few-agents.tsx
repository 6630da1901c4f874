import type { ReactNode } from "react";
import { ButtonLink } from "@/components/shared/ui/button";
import { EmptyState } from "@/components/shared/ui/empty-state";

export function TooFewAgents(): ReactNode {
  return (
    <EmptyState
      title="A comparison needs two agents"
      action={<ButtonLink href="/imports">Import results</ButtonLink>}
    >
      Fewer than two have scored runs under these filters. Choose another pool, or import a second agent's
      results on the same scenarios.
    </EmptyState>
  );
}
