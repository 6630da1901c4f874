"use client";

import { useRouter, useSearchParams } from "next/navigation";
import { type ReactNode, useState } from "react";
import { ALL_RUNS } from "@/lib/core/leaderboard/views/filters";
import { ORIGINAL, RESCORE_CHOICES } from "@/lib/core/scoring/scored-by";
import { formatCount, plural } from "@/lib/core/shared/format";
import { href } from "../shared/links";
import type { Action } from "../shared/ui/action";
import { Button } from "../shared/ui/button";
import { Select } from "../shared/ui/fields";
import { Link } from "../shared/ui/link";
import { Notice } from "../shared/ui/notice";
import { useAction } from "../shared/ui/use-action";

/** Each request does this many, so that none times out and progress shows. */
const STEP = 20_000;

interface Props {
  action: Action<{ scored: number; remaining: number }>;
  pool?: string;
}

export function RescoreForm({ action, pool }: Props): ReactNode {
  const router = useRouter();
  const { run, pending, outcome } = useAction(action);
  const asked = useSearchParams().get("rescore");
  const [scorer, setScorer] = useState<string>(RESCORE_CHOICES.find((name) => name === asked) ?? "refined");
  const [progress, setProgress] = useState<{ scorer: string; scored: number; remaining: number } | null>(
    null,
  );

  function step(done: number): void {
    if (done === 0) setProgress(null);
    run({ scorer, pool, limit: STEP }, ({ scored, remaining }) => {
      setProgress({ scorer, scored: done + scored, remaining });
      if (remaining > 0) step(done + scored);
      else router.refresh();
    });
  }

  return (
    <form
      action={() => step(0)}
      onSubmit={(event) => {
        event.preventDefault();
        step(0);
      }}
      className="flex flex-wrap items-end gap-3"
    >
      <Select
        label="Matcher"
        value={scorer}
        disabled={pending}
        onChange={({ target }) => setScorer(target.value)}
      >
        {RESCORE_CHOICES.map((name) => (
          <option key={name} value={name}>
            {name === ORIGINAL ? "each run's own, for edited item lists" : name}
          </option>
        ))}
      </Select>
      <Button type="submit" variant="primary" disabled={pending} aria-busy={pending}>
        Rescore the runs
      </Button>
      {pending && progress?.remaining !== 0 && (
        <p role="status" className="py-2 text-muted">
          {progress
            ? `Scored ${formatCount(progress.scored)}, ${formatCount(progress.remaining)} to go…`
            : "Scoring…"}
        </p>
      )}
      {outcome?.ok === false && (
        <Notice kind="error" className="w-full">
          {outcome.error.message}
        </Notice>
      )}
      {progress?.remaining === 0 && progress.scorer === ORIGINAL && (
        <Notice kind="success" className="w-full">
          Updated the verdicts on {plural(progress.scored, "run")}. See{" "}
          <Link href={href("/", { pool })}>the leaderboard</Link>. Each scenario's history shows before and
          after.
        </Notice>
      )}
      {progress?.remaining === 0 && progress.scorer !== ORIGINAL && (
        <Notice kind="success" className="w-full">
          {progress.scored === 0 ? "Every run already had a verdict" : plural(progress.scored, "new verdict")}{" "}
          from the {progress.scorer} matcher. See{" "}
          <Link href={href("/", { pool: pool ?? ALL_RUNS, scorer: progress.scorer })}>
            the leaderboard under it
          </Link>
          , or{" "}
          <Link href={href("/analysis/scorers", { pool, to: progress.scorer })}>
            the verdicts that changed
          </Link>
          .
        </Notice>
      )}
    </form>
  );
}
