import type { ReactNode } from "react";
import { SCORER_NAMES } from "@/lib/core/scoring/verdict";
import { plural } from "@/lib/core/shared/format";
import type { Action } from "../shared/ui/action";
import { ActionForm } from "../shared/ui/action-form";
import { Select } from "../shared/ui/fields";
import { Link } from "../shared/ui/link";
import { Card } from "../shared/ui/page";

/** For an import with `runs` that wait for a verdict and could be given one now. */
export function ScoreOffer({
  id,
  runs,
  score,
}: {
  id: number;
  runs: number;
  score: Action<unknown>;
}): ReactNode {
  return (
    <Card className="space-y-3">
      <h2 className="font-semibold">{plural(runs, "run waits", "runs wait")} for a verdict</h2>
      <p className="max-w-prose text-muted text-sm">
        A run's first verdict becomes its original one, which the leaderboard shows by default. A matcher
        gives it now and needs no model. To have a judge give it instead, start an{" "}
        <Link href="/evaluations/new">evaluation</Link> that judges the stored runs.
      </p>
      <ActionForm action={score} input={{ id }} submit="Score them" inline>
        <Select label="Matcher" name="scorer" defaultValue="refined">
          {SCORER_NAMES.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </Select>
      </ActionForm>
    </Card>
  );
}
