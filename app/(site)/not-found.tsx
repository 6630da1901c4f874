import type { ReactNode } from "react";
import { ButtonLink } from "@/components/shared/ui/button";
import { DeadEnd } from "@/components/shared/ui/error-state";

export default function NotFound(): ReactNode {
  return (
    <DeadEnd title="There is nothing here" action={<ButtonLink href="/">Go to the start</ButtonLink>}>
      The address may be mistyped, or what it named may have been removed.
    </DeadEnd>
  );
}
