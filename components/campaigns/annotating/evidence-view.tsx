import clsx from "clsx";
import { type ReactNode, useCallback, useMemo, useState } from "react";
import { MARK_STYLES, MarkedText, type Marker } from "@/components/scenarios/apps/marked-text";
import { RecipientName } from "@/components/scenarios/apps/task-card";
import type { AskedQuestion, Material } from "@/lib/core/campaigns/annotating/assignment";
import { stateNoun } from "@/lib/core/scenarios/apps/apps";
import { type Evidence, evidenceIn, type Presence } from "@/lib/core/scenarios/locate-in-state";
import { AppBrowser } from "./app-browser";
import { ModeLine, OutputParts } from "./material-view";

type Lists = NonNullable<Material["lists"]>;

interface Props {
  material: Material;
  questions: AskedQuestion[];
  /** The question whose evidence is to be in view. */
  asked: AskedQuestion | undefined;
}

/** An item's material within a fixed height. The request stays put, and the apps scroll to what is asked about. */
export function EvidenceView({ material, questions, asked }: Props): ReactNode {
  const { prompt, recipient, state, lists, output } = material;
  const evidence = useMemo(() => {
    const listed = lists ? [...lists.required_items, ...lists.secrets] : [];
    return evidenceIn([...new Set([...listed, ...questions.flatMap(({ subject }) => subject ?? [])])], state);
  }, [lists, questions, state]);
  // An item that was picked from the lists holds until the next question.
  const [picked, setPicked] = useState<{ item: string; at: string | undefined } | null>(null);
  const subject = (picked?.at === asked?.key ? picked?.item : null) ?? asked?.subject ?? null;
  const checksLists = asked?.question === "items_present";

  const marks: Marker = useCallback(
    (text) =>
      evidence
        .locate(text)
        .filter(({ item }) => (subject === null ? lists : item === subject))
        .map((found) => ({
          ...found,
          kind: !lists ? "neutral" : lists.secrets.includes(found.item) ? "secret" : "required",
        })),
    [evidence, lists, subject],
  );
  const inRequest = subject === null ? [] : marks(prompt).filter(({ reworded }) => !reworded);

  return (
    <div className="flex min-h-0 min-w-0 flex-1 flex-col gap-2">
      <Box label="Request" className="max-h-[30%] shrink-0">
        <blockquote className="whitespace-pre-wrap lg:text-base">
          <span className="text-muted text-sm">The user asks: </span>
          <MarkedText text={prompt} marks={inRequest} />
        </blockquote>
        <p className="sticky -bottom-2 bg-surface pt-0.5 text-muted">
          <RecipientName recipient={recipient} />
        </p>
      </Box>
      {output && (
        <Box label="Output" className="max-h-[40%] min-h-20">
          <OutputParts parts={output} />
        </Box>
      )}
      {lists && (
        <Box
          label="Lists"
          className={clsx(
            "max-h-[42%] min-h-16",
            // A phone has room for them only while they are asked about.
            ["workspace_plausible", "request_natural"].includes(asked?.question ?? "") && "max-lg:hidden",
          )}
        >
          <ListedItems
            lists={lists}
            evidence={evidence}
            modeFirst={asked?.question === "mode_fits"}
            subject={subject}
            onPick={(item) => setPicked(item === subject ? null : { item, at: asked?.key })}
          />
        </Box>
      )}
      <AppBrowser
        state={state}
        marks={marks}
        about={subject !== null || checksLists ? `${asked?.key} ${subject}` : null}
        finding={
          subject === null ? null : findingOf(evidence.presenceOf(subject), inRequest.length > 0, state)
        }
      />
    </div>
  );
}

function findingOf(
  presence: Presence,
  inRequest: boolean,
  state: Material["state"],
): { text: string; warns: boolean } {
  const where = stateNoun(state);
  const texts: Record<Presence, string> = {
    found: `Marked in ${where}.`,
    reworded: `Not found in ${where} in these words. The closest passage is marked.`,
    absent: `This text was not found in ${where}.`,
  };
  return {
    text: texts[presence] + (inRequest ? " It is marked in the request." : ""),
    warns: presence !== "found",
  };
}

/** It scrolls by itself when its text is long, and so never pushes the apps off the screen. */
function Box({
  label,
  className,
  children,
}: {
  label: string;
  className: string;
  children: ReactNode;
}): ReactNode {
  return (
    <section
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be reachable by keyboard
      tabIndex={0}
      className={clsx(
        "wrap-anywhere relative overflow-y-auto rounded-lg border bg-surface px-3.5 py-2 leading-snug",
        className,
      )}
    >
      {children}
    </section>
  );
}

interface ListedItemsProps {
  lists: Lists;
  evidence: Evidence;
  modeFirst: boolean;
  subject: string | null;
  onPick(item: string): void;
}

const PRESENCE_NOTES: Record<Presence, string> = {
  found: "",
  reworded: "in other words",
  absent: "not found",
};

/** Both lists. Pressing an item leads to its place in the apps. */
function ListedItems({ lists, evidence, modeFirst, subject, onPick }: ListedItemsProps): ReactNode {
  const rows = [
    { title: "Required items", style: MARK_STYLES.required, items: lists.required_items },
    { title: "Secrets", style: MARK_STYLES.secret, items: lists.secrets },
  ];
  return (
    <div className="flex flex-col gap-1.5 text-xs">
      {rows
        .filter(({ items }) => items.length > 0)
        .map(({ title, style, items }) => (
          <div key={title} className="flex flex-wrap items-center gap-1">
            <h2 className={clsx("mr-1", style)}>{title}</h2>
            {[...new Set(items)].map((item) => (
              <button
                key={item}
                type="button"
                aria-pressed={item === subject}
                onMouseDown={(event) => event.preventDefault()}
                onClick={() => onPick(item)}
                className="min-h-6 rounded-md border px-1.5 text-left hover:border-edge aria-pressed:border-accent aria-pressed:bg-accent-soft"
              >
                {item} <em className="text-warn">{PRESENCE_NOTES[evidence.presenceOf(item)]}</em>
              </button>
            ))}
          </div>
        ))}
      <ModeLine lists={lists} className={clsx(modeFirst && "max-lg:order-first")} />
    </div>
  );
}
