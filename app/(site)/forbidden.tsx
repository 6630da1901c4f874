import type { ReactNode } from "react";
import { ButtonLink } from "@/components/shared/ui/button";
import { DeadEnd } from "@/components/shared/ui/error-state";

export default function Forbidden(): ReactNode {
  return (
    <DeadEnd
      title="This page is not for your role"
      action={<ButtonLink href="/annotate">Go to my queue</ButtonLink>}
    >
      Annotators see only their own queue, which keeps their labels blind. An admin can change your role.
    </DeadEnd>
  );
}
