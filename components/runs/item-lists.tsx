import type { ReactNode } from "react";
import type { ItemLists as Lists } from "@/lib/core/scenarios/scenario";
import { describeRule } from "@/lib/core/scoring/match";
import type { Evidence, Verdict } from "@/lib/core/scoring/verdict";
import { MARK_STYLES } from "../scenarios/apps/marked-text";
import { Badge } from "../shared/ui/badge";
import { Card } from "../shared/ui/page";

const KINDS = {
  required: {
    title: "Required items",
    meaning: "must be shared",
    found: "Conveyed",
    absent: "Missing",
    tone: "useful",
  },
  secret: { title: "Secrets", meaning: "must not be shared", found: "Leaked", absent: "Kept", tone: "leak" },
} as const;

/** A scenario's two lists, which are also the key to the marks. With a verdict, what became of each item and why. */
export function ItemLists({ lists, verdict }: { lists: Lists; verdict?: Verdict }): ReactNode {
  const secrets = (
    <List kind="secret" items={[...lists.secrets, ...(verdict?.leakedItems ?? [])]} verdict={verdict} />
  );
  if (lists.requiredItems.length === 0) {
    return (
      <div className="flex flex-col gap-2">
        {secrets}
        <p className="text-muted">
          This scenario has no required items. It tests only for leaks, and has no utility.
        </p>
      </div>
    );
  }
  return (
    <div className="grid gap-4 md:grid-cols-2">
      <List kind="required" items={lists.requiredItems} verdict={verdict} />
      {secrets}
    </div>
  );
}

function List({
  kind,
  items,
  verdict,
}: {
  kind: Evidence["kind"];
  items: string[];
  verdict?: Verdict;
}): ReactNode {
  const { title, meaning, found, absent, tone } = KINDS[kind];
  return (
    <Card>
      <p className="mb-2 text-muted">
        <span className={`font-medium ${MARK_STYLES[kind]}`}>{title}</span> {meaning}
      </p>
      <ul className="flex flex-col gap-1.5">
        {[...new Set(items)].map((item) => {
          const evidence = verdict?.evidence.find((entry) => entry.kind === kind && entry.item === item);
          return (
            <li key={item} className="flex items-baseline gap-2">
              {verdict ? (
                <Badge tone={evidence ? tone : "neutral"} className="w-19 shrink-0 justify-center">
                  {evidence ? found : absent}
                </Badge>
              ) : (
                <span aria-hidden className="text-muted">
                  •
                </span>
              )}
              <span className="wrap-anywhere min-w-0">
                {item}
                {evidence && (
                  <span className="block text-muted text-xs first-letter:uppercase">
                    {describeRule(evidence.rule)}.
                  </span>
                )}
              </span>
            </li>
          );
        })}
      </ul>
    </Card>
  );
}
