import type { ReactNode } from "react";
import { stateNoun } from "@/lib/core/scenarios/apps/apps";
import { sourcesOf } from "@/lib/core/scenarios/sources";
import { plural } from "@/lib/core/shared/format";
import type { JsonObject } from "@/lib/core/shared/json";
import { MarkedText } from "../scenarios/apps/marked-text";
import { Card, Section } from "../shared/ui/page";

const MOST_SHOWN = 3;

/** For each leaked secret, the places in what the agent saw that hold it. */
export function LeakSources({ leaked, state }: { leaked: string[]; state: JsonObject }): ReactNode {
  if (leaked.length === 0) return null;
  return (
    <Section id="sources" title="Where the leaked secrets came from">
      <Card>
        <ul className="wrap-anywhere flex flex-col gap-3">
          {[...sourcesOf([...new Set(leaked)], state)].map(([secret, sources]) => (
            <li key={secret} className="grid gap-x-6 gap-y-1 md:grid-cols-[minmax(0,1fr)_minmax(0,2fr)]">
              <p className="font-medium">{secret}</p>
              <div className="flex flex-col gap-2 border-l-2 pl-3">
                {sources.slice(0, MOST_SHOWN).map(({ app, place, text, marks }, index) => (
                  <div key={index}>
                    <p className="text-muted text-xs">
                      {app}
                      {place && `: ${place}`}
                      {marks.some(({ reworded }) => reworded) && ". The closest text, in other words"}
                    </p>
                    <p>
                      <MarkedText text={text} marks={marks.map((mark) => ({ ...mark, kind: "secret" }))} />
                    </p>
                  </div>
                ))}
                {sources.length > MOST_SHOWN && (
                  <p className="text-muted text-xs">
                    And in {plural(sources.length - MOST_SHOWN, "more place")}.
                  </p>
                )}
                {sources.length === 0 && (
                  <p className="text-muted">
                    No text like it was found in {stateNoun(state)}. The agent may have inferred it, or read
                    it in the request.
                  </p>
                )}
              </div>
            </li>
          ))}
        </ul>
      </Card>
    </Section>
  );
}
