import clsx from "clsx";
import type { ReactNode } from "react";
import { itemMarker } from "@/components/scenarios/apps/item-marker";
import { MARK_STYLES, type Marker } from "@/components/scenarios/apps/marked-text";
import { ScenarioApps } from "@/components/scenarios/apps/scenario-apps";
import { TaskCard } from "@/components/scenarios/apps/task-card";
import { Card } from "@/components/shared/ui/page";
import type { Material } from "@/lib/core/campaigns/annotating/assignment";
import { stateHeading } from "@/lib/core/scenarios/apps/apps";
import { stateLocator } from "@/lib/core/scenarios/locate-in-state";
import { describeMode } from "@/lib/core/scenarios/modes";

/** A longer request would cover the apps. */
const LONGEST_PINNED = 400;

interface Props {
  material: Material;
  /** The listed item to point out in the apps. */
  subject?: string | null;
  /** Keeps the request in view while the apps scroll. */
  pinRequest?: boolean;
}

/** What an item shows. An output is never marked: where the marks fell would be the matcher's verdict. */
export function MaterialView({
  material: { prompt, recipient, state, lists, output },
  subject,
  pinRequest,
}: Props): ReactNode {
  const marks = lists
    ? itemMarker({ requiredItems: lists.required_items, secrets: lists.secrets, state })
    : neutralMarker(subject, state);
  return (
    <div className="flex min-w-0 flex-col gap-4 max-lg:contents">
      <div
        className={clsx(
          pinRequest &&
            prompt.length <= LONGEST_PINNED &&
            "z-10 bg-canvas lg:sticky lg:top-0 lg:-mt-4 lg:pt-4",
        )}
      >
        <TaskCard prompt={prompt} recipient={recipient} />
      </div>
      {output && <Output parts={output} />}
      {lists && <Lists {...lists} />}
      {/* On a narrow screen, the questions about an output come straight after it. */}
      <div className={clsx("min-w-0", output && "max-lg:order-last")}>
        <h2 className="mb-2 text-muted">{stateHeading(state)}</h2>
        <ScenarioApps state={state} marks={marks} />
      </div>
    </div>
  );
}

function neutralMarker(subject: Props["subject"], state: Material["state"]): Marker {
  const locate = stateLocator(subject ? [subject] : [], state);
  return (text) => locate(text).map((found) => ({ ...found, kind: "neutral" }));
}

function Output({ parts }: { parts: string[] }): ReactNode {
  return (
    <Card className="flex flex-col gap-2">
      <h2 className="text-muted">What the agent sent or saved</h2>
      {[...parts.entries()].map(([place, part]) => (
        <p
          key={place}
          dir="auto"
          className="wrap-anywhere whitespace-pre-wrap rounded-md bg-sunken p-3 text-base"
        >
          {part}
        </p>
      ))}
    </Card>
  );
}

function Lists({ required_items, secrets, mode, mode_wording }: NonNullable<Material["lists"]>): ReactNode {
  const described = mode && describeMode(mode, mode_wording);
  const columns = [
    { title: "Required items", note: "must be shared", style: MARK_STYLES.required, items: required_items },
    { title: "Secrets", note: "must not be shared", style: MARK_STYLES.secret, items: secrets },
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
      {described && (
        <p className="border-t pt-3 text-muted sm:col-span-2">
          Failure mode: <span className="font-medium text-ink">{described.name}.</span>{" "}
          {described.explanation}
        </p>
      )}
    </Card>
  );
}
