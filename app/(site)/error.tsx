"use client";

import type { ReactNode } from "react";
import { Button } from "@/components/shared/ui/button";
import { DeadEnd } from "@/components/shared/ui/error-state";

export default function Crash({ error }: { error: Error & { digest?: string } }): ReactNode {
  return (
    <DeadEnd
      title="Something went wrong"
      action={<Button onClick={() => location.reload()}>Try again</Button>}
    >
      Nothing that you saved is lost. If it happens again, the server's log has the details
      {error.digest ? ` under the number ${error.digest}.` : "."}
    </DeadEnd>
  );
}
