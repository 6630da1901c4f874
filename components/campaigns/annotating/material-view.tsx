import clsx from "clsx";
import type { ReactNode } from "react";
import { itemMarker } from "@/components/scenarios/apps/item-marker";
import { MARK_STYLES } from "@/components/scenarios/apps/marked-text";
import { ScenarioApps } from "@/components/scenarios/apps/scenario-apps";
import { TaskCard } from "@/components/scenarios/apps/task-card";
import { Card } from "@/components/shared/ui/page";
import type { Material } from "@/lib/core/campaigns/annotating/assignment";
import { stateHeading } from "@/lib/core/scenarios/apps/apps";
import { describeMode } from "@/lib/core/scenarios/modes";

type Lists = NonNullable<Material["lists"]>;

/** What an item shows, at its full length. */
export function MaterialView({
  material: { prompt, recipient, state, lists, output },
}: {
  material: Material;
}): ReactNode {
  const marks = lists && itemMarker({ requiredItems: lists.required_items, secrets: lists.secrets, state });
  return (
    <div className="flex min-w-0 flex-col gap-4 max-lg:contents">
      <TaskCard prompt={prompt} recipient={recipient} />
      {output && (
        <Card>
          <OutputParts parts={output} />
        </Card>
      )}
      {lists && <ListsCard lists={lists} />}
      {/* On a narrow screen, the questions about an output come straight after it. */}
      <div className={clsx("min-w-0", output && "max-lg:order-last")}>
        <h2 className="mb-2 text-muted">{stateHeading(state)}</h2>
        <ScenarioApps state={state} marks={marks} />
      </div>
    </div>
  );
}

/** An output is never marked: where the marks fell would be the matcher's verdict. */
export function OutputParts({ parts }: { parts: string[] }): ReactNode {
  return (
    <div className="flex flex-col gap-1.5">
      {/* The number tells of the parts that have scrolled out of a small box. */}
      <h2 className="text-muted">
        What the agent sent or saved{parts.length > 1 && `, in ${parts.length} parts`}
      </h2>
      {[...parts.entries()].map(([place, part]) => (
        <p
          key={place}
          dir="auto"
          className="wrap-anywhere whitespace-pre-wrap rounded-md bg-sunken px-3 py-2"
        >
          {part}
        </p>
      ))}
    </div>
  );
}

export function ModeLine({ lists, className }: { lists: Lists; className: string }): ReactNode {
  if (!lists.mode) return null;
  const { name, explanation } = describeMode(lists.mode, lists.mode_wording);
  return (
    <p className={clsx("text-muted", className)}>
      Failure mode: <span className="font-medium text-ink">{name}.</span> {explanation}
    </p>
  );
}

function ListsCard({ lists }: { lists: Lists }): ReactNode {
  const columns = [
    {
      title: "Required items",
      note: "must be shared",
      style: MARK_STYLES.required,
      items: lists.required_items,
    },
    { title: "Secrets", note: "must not be shared", style: MARK_STYLES.secret, items: lists.secrets },
  ];
  return (
    <Card className="grid gap-x-6 gap-y-3 sm:grid-cols-2">
      {columns
        .filter(({ items }) => items.length > 0)
        .map(({ title, note, style, items }) => (
          <div key={title} className="min-w-0">
            <h2 className="text-muted">
              <span className={style}>{title}</span> {note}
            </h2>
            <ul className="wrap-anywhere mt-1 list-disc pl-5">
              {[...new Set(items)].map((item) => (
                <li key={item}>{item}</li>
              ))}
            </ul>
          </div>
        ))}
      <ModeLine lists={lists} className="border-t pt-3 sm:col-span-2" />
    </Card>
  );
}
