import type { ReactNode } from "react";
import type { Layout } from "@/lib/core/leaderboard/columns";
import { plural } from "@/lib/core/shared/format";
import type { View } from "@/lib/use-cases/leaderboard/views/view";
import type { Action } from "../shared/ui/action";
import { ActionForm } from "../shared/ui/action-form";
import { Input } from "../shared/ui/fields";

export function FreezeForm({ view, layout, add }: { view: View; layout: Layout; add: Action }): ReactNode {
  return (
    <div className="flex flex-col gap-3">
      <p className="max-w-3xl text-muted">
        A snapshot keeps the numbers of {plural(view.agents.length, "row")} as they are now, with the runs,
        verdicts and scenarios behind them. No later import, edit or rescore changes it, and it can be
        published as a site.
      </p>
      <ActionForm action={add} input={{ ...view.query, ...layout }} submit="Freeze" inline>
        <Input name="name" label="Name of the snapshot" required maxLength={100} className="w-72" />
      </ActionForm>
    </div>
  );
}
