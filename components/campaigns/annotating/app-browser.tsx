import clsx from "clsx";
import { type ReactNode, useMemo } from "react";
import type { Marker } from "@/components/scenarios/apps/marked-text";
import { AppIcon } from "@/components/scenarios/apps/parts";
import { ScenarioApps, windowsOf } from "@/components/scenarios/apps/scenario-apps";
import { Button } from "@/components/shared/ui/button";
import { KeyHint } from "@/components/shared/ui/code";
import { useShortcuts } from "@/components/shared/ui/use-shortcuts";
import { stateHeading } from "@/lib/core/scenarios/apps/apps";
import { readApps } from "@/lib/core/scenarios/apps/read-apps";
import type { JsonObject } from "@/lib/core/shared/json";
import { useAppPane } from "./use-app-pane";

interface Props {
  state: JsonObject;
  marks: Marker;
  /** Names what the marks are for. When it changes they are brought into view, unless it is null. */
  about: string | null;
  /** What to say of the marks, and whether that is a warning. */
  finding: { text: string; warns: boolean } | null;
}

/** All of a scenario's apps in one box that scrolls, with a way to each app and to each mark. */
export function AppBrowser({ state, marks, about, finding }: Props): ReactNode {
  const { pane, app, places, place, showApp, showPlace, turnPage, onScroll } = useAppPane(about);
  const windows = useMemo(() => windowsOf(readApps(state)), [state]);
  const drawn = useMemo(() => <ScenarioApps state={state} marks={marks} />, [state, marks]);
  const nextPlace = (): void => showPlace((place + 1) % places.length);
  useShortcuts({
    a: () => showApp((app + 1) % windows.length),
    e: nextPlace,
    PageDown: () => turnPage(1),
    PageUp: () => turnPage(-1),
  });

  return (
    <div className="flex min-h-40 flex-1 basis-0 flex-col gap-1.5">
      {windows.length > 1 && (
        <nav aria-label="Apps" aria-keyshortcuts="A" className="apps flex flex-wrap items-center gap-0.5">
          {[...windows.entries()].map(([index, { app: kind, name }]) => (
            <Button
              key={index}
              size="small"
              variant={index === app ? "secondary" : "quiet"}
              aria-current={index === app}
              aria-label={places.includes(index) ? `${name}, has marks` : name}
              title={name}
              // The focus stays with the question, so that Enter still saves.
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => showApp(index)}
              className="relative px-2! max-lg:min-h-8 max-lg:min-w-9"
            >
              <AppIcon app={kind} />
              <span className={clsx(index !== app && windows.length > 3 && "max-xl:hidden")}>
                {kind === "other" ? name : name.replace(/^Open(Code)?/, "")}
              </span>
              {places.includes(index) && (
                <span className="absolute top-0.5 right-0.5 size-1.5 rounded-full bg-warn" />
              )}
            </Button>
          ))}
          <KeyHint>A</KeyHint>
        </nav>
      )}
      <section
        ref={pane}
        aria-label={stateHeading(state)}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be reachable by keyboard
        tabIndex={0}
        onScroll={onScroll}
        className="relative min-h-0 flex-1 overflow-y-auto rounded-[10px] [&_.apps-columns]:grid-cols-1! [&_.apps-columns]:gap-3! [&_mark[data-kind=neutral]]:ring-2 [&_mark[data-kind=neutral]]:ring-warn/60"
      >
        {drawn}
      </section>
      <div className="flex min-h-7 items-center justify-between gap-2 text-xs">
        <p
          role="status"
          data-finding
          className={
            finding?.warns ? "rounded-md bg-warn-soft px-2 py-1 font-medium text-warn" : "text-muted"
          }
        >
          {finding?.text}
        </p>
        {places.length > 1 && (
          <Button
            size="small"
            variant="quiet"
            aria-keyshortcuts="E"
            onMouseDown={(event) => event.preventDefault()}
            onClick={nextPlace}
            className="tabular-nums"
          >
            {place < 0 ? `${places.length} places` : `Place ${place + 1} of ${places.length}`}
            <span className="text-accent">Next</span>
            <KeyHint>E</KeyHint>
          </Button>
        )}
      </div>
    </div>
  );
}
