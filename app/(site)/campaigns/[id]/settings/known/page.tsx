import { definePage } from "@/app/_lib/define-page";
import { MaterialView } from "@/components/campaigns/annotating/material-view";
import { AnswerSheet } from "@/components/campaigns/answer-sheet";
import { Button } from "@/components/shared/ui/button";
import { Choice, Fieldset, Input, Textarea } from "@/components/shared/ui/fields";
import { FilterForm } from "@/components/shared/ui/filter-form";
import { Notice } from "@/components/shared/ui/notice";
import { Section } from "@/components/shared/ui/page";
import { EmptyState } from "@/components/shared/ui/states";
import { TASK_INFO } from "@/lib/core/campaigns/tasks";
import { viewKnownItem } from "@/lib/use-cases/campaigns/known-items";
import { putKnownItemAction } from "../../../actions";

export const metadata = { title: "Practice or gold item" };

export default definePage<{ id: string }>("researcher", async ({ context, params, query }) => {
  const { task, suggestions, chosen } = await viewKnownItem(context, { ...query, ...params });
  const item = chosen?.item;
  return (
    <Section
      title="A practice or gold item"
      description="Choose a clear case, and give the answers that every careful annotator should reach."
    >
      <FilterForm label="Choose an item">
        <Input
          name="subject"
          label={TASK_INFO[task].unit === "run" ? "Run number" : "Scenario id"}
          list="suggestions"
          placeholder={chosen?.subject}
          autoComplete="off"
          className="max-w-xl flex-1"
        />
        <Button type="submit">Show it</Button>
      </FilterForm>
      <datalist id="suggestions">
        {suggestions.map(({ subject, summary }) => (
          <option key={subject} value={subject} label={summary} />
        ))}
      </datalist>
      {chosen ? (
        <div className="grid items-start gap-5 xl:grid-cols-2">
          <MaterialView material={chosen.material} />
          <AnswerSheet
            key={chosen.name}
            questions={chosen.questions.map((asked, index) => ({
              ...asked,
              label: item?.expected[index] ?? null,
            }))}
            column="Right answer"
            action={putKnownItemAction}
            input={{ id: params.id, subject: chosen.subject }}
            submit="Save the item"
          >
            <Fieldset label="Use it as">
              <Choice
                type="radio"
                name="kind"
                value="practice"
                defaultChecked={item?.kind !== "gold"}
                label="Practice"
                hint="Shown first, and followed by the right answers."
              />
              <Choice
                type="radio"
                name="kind"
                value="gold"
                defaultChecked={item?.kind === "gold"}
                label="Gold"
                hint="Looks like any other item."
              />
            </Fieldset>
            <Textarea
              name="explanation"
              label="Explanation"
              hint="Annotators see it after a practice item."
              rows={3}
              defaultValue={item?.explanation}
            />
            {item?.kind === "regular" && (
              <Notice>This is one of the campaign's items. Saving takes it out of the sample.</Notice>
            )}
          </AnswerSheet>
        </div>
      ) : (
        <EmptyState title="Everything in this pool has been handed out">
          Name one from another pool above.
        </EmptyState>
      )}
    </Section>
  );
});
