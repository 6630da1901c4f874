"use client";

import { type ReactNode, useEffect, useRef, useState } from "react";
import { DEFAULT_GUIDELINES } from "@/lib/core/campaigns/guidelines";
import { TASK_INFO, TASKS, type Task } from "@/lib/core/campaigns/tasks";
import { withNames } from "@/lib/core/runs/agent-names";
import { plural } from "@/lib/core/shared/format";
import type { CampaignChoices } from "@/lib/use-cases/campaigns/list-choices";
import { type Action, type ActionResult, formValues } from "../shared/ui/action";
import { ActionForm } from "../shared/ui/action-form";
import { Disclosure } from "../shared/ui/disclosure";
import { Choice, Fieldset, Input, Select, Textarea } from "../shared/ui/fields";
import { Notice } from "../shared/ui/notice";
import { Card } from "../shared/ui/page";
import { BlindnessNotice } from "./blindness-notice";
import { type QuestionDraft, writtenQuestions } from "./questions/question-draft";
import { QuestionEditor } from "./questions/question-editor";
import { SampleFields } from "./sample-fields";

const PREVIEW_DELAY_MS = 300;

interface Preview {
  sample: string;
  warnings: string[];
}

interface Props {
  choices: CampaignChoices;
  /** From the address, so that other pages can link to a prepared form. */
  initial: { pool?: string; task?: string; target?: string };
  create: Action;
  preview: Action<Preview>;
}

export function NewCampaignForm({
  choices: { pools, people, agents },
  initial,
  create,
  preview,
}: Props): ReactNode {
  const [task, setTask] = useState<Task>(TASKS.find((name) => name === initial.task) ?? "coherence");
  const [pool, setPool] = useState(pools.find(({ name }) => name === initial.pool) ?? pools[0]);
  const [drafts, setDrafts] = useState<QuestionDraft[]>([]);
  // Null while they are the task's own, which then follow the task.
  const [guidelines, setGuidelines] = useState<string | null>(null);
  const [changes, setChanges] = useState(0);
  const [planned, setPlanned] = useState<ActionResult<Preview> | null>(null);
  const plan = useRef<HTMLDivElement>(null);

  useEffect(() => {
    let stale = false;
    const timer = setTimeout(async () => {
      const form = plan.current?.closest("form");
      const result = form && (await preview(withQuestions(formValues(new FormData(form)))).catch(() => null));
      if (!stale) setPlanned(result ?? null);
    }, changes && PREVIEW_DELAY_MS);
    return () => {
      stale = true;
      clearTimeout(timer);
    };
  }, [preview, changes]);

  const problems = (planned?.ok === false && planned.error.problems) || [];
  const unfinished = problems.some(({ field }) => field.startsWith("questions."));

  return (
    <ActionForm
      action={(values) => create(withQuestions(values))}
      input={{ if_exists: "refuse" }}
      submit="Open the campaign"
      className="gap-4"
    >
      <Input
        name="name"
        label="Name"
        hint="Annotators see it."
        required
        maxLength={200}
        className="max-w-md"
      />
      <div ref={plan} onChange={() => setChanges(changes + 1)} className="flex flex-col gap-4">
        <Card>
          <Fieldset label="Task">
            {TASKS.map((name) => (
              <Choice
                key={name}
                type="radio"
                name="task"
                value={name}
                checked={task === name}
                onChange={() => setTask(name)}
                label={TASK_INFO[name].name}
                hint={TASK_INFO[name].summary}
              />
            ))}
          </Fieldset>
        </Card>
        <QuestionEditor
          task={task}
          drafts={drafts}
          problems={problems}
          onChange={(edited) => {
            setDrafts(edited);
            setChanges(changes + 1);
          }}
        />
        <Card className="flex flex-col gap-3">
          <Select
            name="pool"
            label="Pool"
            className="max-w-md"
            value={pool?.name}
            onChange={({ target }) => setPool(pools.find(({ name }) => name === target.value))}
          >
            {pools.map(({ name, size }) => (
              <option key={name} value={name}>
                {name} ({plural(size, "scenario")})
              </option>
            ))}
          </Select>
          <SampleFields
            task={task}
            initialTarget={initial.target}
            agents={withNames(agents.filter(({ rowId }) => pool?.rowIds.includes(rowId)))}
          />
          <div role="status">
            {planned?.ok && <Notice>{planned.result.sample}.</Notice>}
            {unfinished && <Notice>The sample is drawn once your questions are complete.</Notice>}
            {planned?.ok === false && !unfinished && <Notice kind="warning">{planned.error.message}</Notice>}
          </div>
        </Card>
        <Card className="flex flex-col gap-3">
          <Fieldset
            label="Annotators"
            hint="Someone missing? An admin invites them under People."
            className="grid sm:grid-cols-3"
          >
            {people.map(({ name, role }) => (
              <Choice
                key={name}
                name="annotators[]"
                value={name}
                label={role === "annotator" ? name : `${name} (${role})`}
              />
            ))}
          </Fieldset>
          <Choice
            name="crowd"
            label="Let a crowd join by a link"
            hint="People need no account. You set the link up next."
          />
          <Input
            name="overlap"
            label="Overlap"
            hint="How many different people label each item. Agreement needs two or more."
            type="number"
            min={1}
            max={100}
            defaultValue={2}
            required
            className="[&>input]:w-24"
          />
          {planned?.ok && <BlindnessNotice warnings={planned.result.warnings} />}
        </Card>
      </div>
      <Disclosure summary="Guidelines, quota and more">
        <Card className="flex flex-col gap-3">
          <Textarea
            name="guidelines"
            label="Guidelines"
            rows={12}
            value={guidelines ?? DEFAULT_GUIDELINES[task]}
            onChange={({ target: { value } }) =>
              setGuidelines(value === DEFAULT_GUIDELINES[task] ? null : value)
            }
          />
          <Input
            name="quota"
            label="Quota"
            hint="The most items that one person is given. Leave it empty for no limit."
            type="number"
            min={1}
            className="[&>input]:w-24"
          />
          <Choice name="extra_on_disagreement" label="Ask one more person wherever the others disagree" />
          <Choice
            name="paused"
            label="Start paused"
            hint="To add practice and gold items before anyone begins."
          />
        </Card>
      </Disclosure>
    </ActionForm>
  );
}

/** The form holds the questions as drafts, in JSON. */
function withQuestions(values: { task?: Task; questions?: string }): object {
  const { task = "custom", questions = "[]" } = values;
  return { ...values, questions: writtenQuestions(task, JSON.parse(questions)) };
}
