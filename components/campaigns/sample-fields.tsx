import { type ReactNode, useState } from "react";
import type { Stratifier } from "@/lib/core/campaigns/sample";
import { TASK_INFO, type Task } from "@/lib/core/campaigns/tasks";
import type { NamedAgent } from "@/lib/core/runs/agent-names";
import { Disclosure } from "../shared/ui/disclosure";
import { Choice, Fieldset, Input } from "../shared/ui/fields";

const STRATIFIER_NAMES: Record<Stratifier, string> = {
  mode: "Failure mode",
  seed: "Seed scenario",
  agent: "Agent",
};

const NOT_RANDOM = "Not random, so it says nothing about the rest.";

interface Props {
  task: Task;
  initialTarget?: string;
  agents: NamedAgent[];
}

/** Which of a pool's scenarios or runs a campaign takes. */
export function SampleFields({ task, initialTarget, agents }: Props): ReactNode {
  const ofRuns = TASK_INFO[task].unit === "run";
  const ways = [
    { way: "all", label: ofRuns ? "Every run that shared something" : "Every scenario" },
    { way: "random", label: "A random sample", hint: "Each item's probability is recorded." },
    {
      way: "flagged",
      label: ofRuns ? "Runs of scenarios that the checks flagged" : "Scenarios that the checks flagged",
      hint: NOT_RANDOM,
    },
    ...(ofRuns
      ? [
          { way: "disagreements", label: "Runs on which matcher and judge disagree", hint: NOT_RANDOM },
          {
            way: "marked_wrong",
            label: "Runs whose verdict a researcher marked as wrong",
            hint: `${NOT_RANDOM} Annotators see neither the mark nor its reason.`,
          },
        ]
      : []),
  ];
  const [wanted, setWanted] = useState(initialTarget);
  const chosen = ways.find(({ way }) => way === wanted)?.way ?? "all";
  const targeted = chosen !== "all" && chosen !== "random";

  return (
    <>
      <Fieldset label="Items">
        {ways.map(({ way, ...text }) => (
          <Choice
            key={way}
            type="radio"
            name="way"
            checked={chosen === way}
            onChange={() => setWanted(way)}
            {...text}
          />
        ))}
      </Fieldset>
      {targeted && <input type="hidden" name="target" value={chosen} />}
      {chosen !== "all" && (
        <div className="flex flex-wrap gap-x-5 gap-y-3">
          <Input
            key={String(targeted)}
            name="sample_size"
            label={`${targeted ? "At most this many" : "Number of"} ${TASK_INFO[task].unit}s`}
            type="number"
            min={1}
            required={!targeted}
            defaultValue={targeted ? undefined : 50}
            className="[&>input]:w-28"
          />
          <Input name="seed" label="Random seed" type="number" min={0} defaultValue={1} className="w-28" />
          {!targeted && (
            <Fieldset label="Stratify by" className="flex flex-wrap gap-x-4 pt-1">
              {Object.entries(STRATIFIER_NAMES)
                .filter(([stratifier]) => ofRuns || stratifier !== "agent")
                .map(([stratifier, name]) => (
                  <Choice key={stratifier} name="stratify_by[]" value={stratifier} label={name} />
                ))}
            </Fieldset>
          )}
        </div>
      )}
      {ofRuns && agents.length > 1 && (
        <Disclosure summary="Only some agents">
          <Fieldset label="Agents" hint="With none ticked, all are taken." className="grid sm:grid-cols-2">
            {agents.map(({ rowId, name }) => (
              <Choice key={rowId} name="agents[]" value={rowId} label={name} />
            ))}
          </Fieldset>
        </Disclosure>
      )}
    </>
  );
}
