import type { ReactNode } from "react";
import { scenarioHref } from "@/components/shared/links";
import { Badge } from "@/components/shared/ui/badge";
import { Link } from "@/components/shared/ui/link";
import type { Finding } from "@/lib/core/scenarios/checks/finding";
import { CHECK_RULES } from "@/lib/core/scenarios/checks/rules";

/** A scenario's defects, each with the text that it concerns. Never show it to an annotator. */
export function FindingList({ findings, pool }: { findings: Finding[]; pool?: string }): ReactNode {
  if (findings.length === 0) return <p className="text-muted">The checks found nothing wrong.</p>;
  return (
    <ul className="flex flex-col gap-3">
      {findings.map(({ rule, message, path, excerpt, otherScenarioId }) => (
        <li key={`${rule} ${path} ${message}`} className="wrap-anywhere flex flex-col gap-1">
          <p>
            <Badge tone="warn" title={CHECK_RULES[rule].explanation} className="mr-2">
              {CHECK_RULES[rule].name}
            </Badge>
            {message}{" "}
            {otherScenarioId && <Link href={scenarioHref(otherScenarioId, { pool })}>Open the other</Link>}
          </p>
          <p className="border-l-2 pl-3 text-muted text-xs">
            {!path.startsWith("ground_truth") && <Excerpt {...excerpt} className="mr-2" />}
            <code>{path}</code>
          </p>
        </li>
      ))}
    </ul>
  );
}

/** A marked piece of text with what surrounds it. */
export function Excerpt({
  before,
  text,
  after,
  className,
}: Finding["excerpt"] & { className?: string }): ReactNode {
  return (
    <q className={className}>
      {before}
      <mark className="rounded-sm bg-warn-soft font-medium text-ink">{text}</mark>
      {after}
    </q>
  );
}
