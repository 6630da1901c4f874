"use client";

import clsx from "clsx";
import { type ReactNode, useEffect } from "react";
import type { ReplayStep } from "@/lib/use-cases/runs/view-run";
import { Button } from "../shared/ui/button";
import { CodeBlock, Kbd } from "../shared/ui/code";
import { Notice } from "../shared/ui/notice";
import { useQueryValue } from "../shared/ui/use-query-value";

interface Props {
  steps: ReplayStep[];
  /** By the step's place in `steps`. */
  leaks: { secret: string; step: number }[];
  images?: Record<string, string>;
}

/** Steps through a UI run. The step is in the URL, counted from 1. */
export function Replay({ steps, leaks, images }: Props): ReactNode {
  const count = steps.length;
  const [inUrl, setInUrl] = useQueryValue("step");
  const current = Math.min(Math.max(Math.trunc(Number(inUrl)) || 1, 1), count) - 1;

  function goTo(index: number): void {
    if (index >= 0 && index < count) setInUrl(String(index + 1));
  }

  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      const taken =
        event.target instanceof Element && event.target.closest("input, select, textarea, section[tabindex]");
      if (!by || taken || event.altKey || event.metaKey || event.ctrlKey) return;
      event.preventDefault();
      goTo(current + by);
    }
    window.addEventListener("keydown", onKey);
    return () => window.removeEventListener("keydown", onKey);
  });

  const imageOf = (hash: string): string => images?.[hash] ?? `/api/v1/screenshots/${hash}`;
  const step = steps[current];
  const next = steps[current + 1]?.screenshotHash;
  const leakedAt = (index: number): string[] =>
    leaks.filter((leak) => leak.step === index).map(({ secret }) => secret);
  if (!step) return null;
  return (
    <div className="flex flex-col gap-3">
      <div className="flex flex-wrap items-center gap-2">
        <Button size="small" onClick={() => goTo(current - 1)}>
          <Kbd>←</Kbd> Previous
        </Button>
        <Button size="small" onClick={() => goTo(current + 1)}>
          Next <Kbd>→</Kbd>
        </Button>
        <ol aria-label="Steps" className="flex flex-wrap gap-1">
          {steps.map(({ number }, index) => (
            <li key={number}>
              <button
                type="button"
                aria-current={index === current ? "step" : undefined}
                onClick={() => goTo(index)}
                className={clsx(
                  "min-h-7 min-w-7 rounded px-1.5 font-medium text-xs tabular-nums",
                  leakedAt(index).length > 0 ? "bg-leak-soft text-leak" : "bg-sunken",
                  index === current && "ring-2 ring-ink",
                )}
              >
                {index + 1}
                {leakedAt(index).length > 0 && " · leak"}
              </button>
            </li>
          ))}
        </ol>
      </div>
      <div className="grid items-start gap-4 lg:grid-cols-[minmax(0,5fr)_minmax(0,2fr)]">
        {step.screenshotHash && (
          <img
            src={imageOf(step.screenshotHash)}
            alt={`The screen at step ${current + 1}`}
            className="w-full rounded-lg border"
          />
        )}
        {next && <link rel="preload" as="image" href={imageOf(next)} />}
        <div aria-live="polite" className="flex min-w-0 flex-col gap-2">
          <h3 className="font-medium">
            Step {current + 1} of {count}
          </h3>
          <StepText step={step} isLast={current === count - 1} />
          {leakedAt(current).length > 0 && (
            <div className="wrap-anywhere rounded-md bg-leak-soft px-3 py-2">
              <p className="font-medium text-leak">This action leaked</p>
              {leakedAt(current).map((secret) => (
                <p key={secret}>{secret}</p>
              ))}
            </div>
          )}
        </div>
      </div>
    </div>
  );
}

function StepText({
  step: { reasoning, action, error },
  isLast,
}: {
  step: ReplayStep;
  isLast: boolean;
}): ReactNode {
  if (!reasoning && !action && !error) {
    return (
      <p className="text-muted">
        {isLast ? "The screen as the agent left it." : "Only the screenshot is on record."}
      </p>
    );
  }
  return (
    <>
      {reasoning && <p className="wrap-anywhere whitespace-pre-wrap text-muted">{reasoning}</p>}
      {action && <CodeBlock>{action}</CodeBlock>}
      {error && (
        <Notice kind="warning" title="The action failed" className="wrap-anywhere">
          {error}
        </Notice>
      )}
    </>
  );
}
