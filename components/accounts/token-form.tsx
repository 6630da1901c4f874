"use client";

import type { ReactNode } from "react";
import type { Action } from "../shared/ui/action";
import { ActionForm } from "../shared/ui/action-form";
import { CopyField } from "../shared/ui/copy-field";
import { Input } from "../shared/ui/fields";

export function TokenForm({ addToken }: { addToken: Action<{ token: string }> }): ReactNode {
  return (
    <ActionForm
      action={addToken}
      submit="Make a token"
      inline
      reset
      success={({ token }) => (
        <div className="flex flex-col gap-2">
          <p>Copy it now. It is not shown again.</p>
          <CopyField label="New token" value={token} />
        </div>
      )}
    >
      <Input
        label="What is it for?"
        name="label"
        placeholder="Nightly import"
        autoComplete="off"
        className="w-64"
      />
    </ActionForm>
  );
}
