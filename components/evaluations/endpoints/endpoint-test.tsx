"use client";

import type { ReactNode } from "react";
import type { Action } from "@/components/shared/ui/action";
import { ActionForm } from "@/components/shared/ui/action-form";
import { Input } from "@/components/shared/ui/fields";
import type { EndpointTest } from "@/lib/use-cases/evaluations/endpoints/test-endpoint";

export function EndpointTestForm({ id, action }: { id: number; action: Action<EndpointTest> }): ReactNode {
  return (
    <ActionForm
      action={action}
      input={{ id }}
      submit="Test"
      variant="secondary"
      inline
      success={({ reply, duration_ms }) => (
        <span className="wrap-anywhere">
          It answered in {(duration_ms / 1000).toFixed(1)} s: {reply}
        </span>
      )}
    >
      <Input label="Model to test" name="model" className="flex-1 basis-40" required />
    </ActionForm>
  );
}
